#include "protocol/json_patch.h"

#include <criterion/criterion.h>
#include <string.h>

Test(json_writer, containers_nest_and_an_empty_member_can_be_taken_back)
{
    struct json_writer out = json_begin_object();
    json_close_unless_empty(&out, json_open_object(&out, "dropped"));
    json_open_array(&out, "list");
    json_open_object(&out, NULL);
    json_close_object(&out);
    json_write_id(&out, NULL, 12);
    json_write_text(&out, NULL, NULL);
    json_close_array(&out);
    size_t start = json_open_object(&out, "kept");
    json_write_text(&out, "text", "{");
    json_close_unless_empty(&out, start);
    cr_expect_str_eq(json_finish(&out).bytes, "{\"list\":[{},\"12\"],\"kept\":{\"text\":\"{\"}}");
}

Test(json_writer, numbers_are_exact_or_rounded_to_their_decimals)
{
    struct json_writer out = json_begin_array();
    json_write_integer(&out, NULL, 0);
    json_write_integer(&out, NULL, 1000);
    json_write_integer(&out, NULL, INT64_MIN);
    json_write_rounded(&out, NULL, -0.0625, 2);
    json_write_rounded(&out, NULL, -0.04, 1);
    json_write_rounded(&out, NULL, 99.5, 0);
    cr_expect_str_eq(json_finish(&out).bytes, "[0,1000,-9223372036854775808,-0.06,0.0,100]");
}

Test(json_writer, any_text_comes_back_whole_however_long_the_output_grows)
{
    enum { COPIES = 20 };
    struct json_writer out = json_begin_array();
    for (int i = 0; i < COPIES * UINT8_MAX; i++)
        json_write_text(&out, NULL, (char[]){'a', (char)(1 + i % UINT8_MAX), '\0'});
    struct json_text text = json_finish(&out);
    cr_assert_eq(strlen(text.bytes), text.length);
    cr_expect_null(strpbrk(text.bytes, "\x01\n\x1f"));

    int count = 0;
    const cJSON *list = cJSON_Parse(text.bytes), *each;
    cJSON_ArrayForEach (each, list) {
        char written[] = {'a', (char)(1 + count++ % UINT8_MAX), '\0'};
        cr_assert_str_eq(each->valuestring, written);
    }
    cr_expect_eq(count, COPIES * UINT8_MAX);
}

// Written with ' for ".
static struct json_text json(const char *text)
{
    char *bytes = (char *)scratch_copy_text(text);
    for (char *quote = bytes; (quote = strchr(quote, '\''));)
        *quote = '"';
    return (struct json_text){bytes, strlen(bytes)};
}

static void expect_patch(struct json_text before, const char *after, const char *expected)
{
    struct json_writer out = json_begin_object();
    json_write_patch(&out, "p", before, json(after));
    cr_expect_str_eq(json_finish(&out).bytes, json(expected).bytes);
}

Test(json_patch, it_has_what_changed_and_a_null_for_what_has_gone)
{
    expect_patch(json("{'a':1,'b':{'c':2,'d':3},'e':[1,2],'f':true}"),
                 "{'a':1,'b':{'c':2,'d':4},'e':[1],'g':{}}",
                 "{'p':{'b':{'d':4},'e':[1],'g':{},'f':null}}");
    expect_patch(json("{'a':{'b':1}}"), "{'a':{}}", "{'p':{'a':{'b':null}}}");
    expect_patch(json("{'a':1,'b':2}"), "{'b':2,'a':1}", "{}");
    expect_patch((struct json_text){0}, "{'a':1}", "{'p':{'a':1}}");
}

Test(json_patch, punctuation_in_a_name_is_only_text)
{
    expect_patch(json("{'name':'\\'},[\\\\','day':1}"), "{'name':'\\'},[\\\\','day':2}",
                 "{'p':{'day':2}}");
}
