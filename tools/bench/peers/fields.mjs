// The fields of loftd's snapshot, each with its narrowest Colyseus type. "json" is a list or object.

const all = (type, names) => Object.fromEntries(names.split(" ").map((name) => [name, type]));

export const loftFields = {
  ...all("uint32", "coins day practices strays_caught race_wins unread_mail guided_until"),
  ...all("uint16", "first_rosettes second_rosettes third_rosettes news_latest news_seen"),
  ...all("uint8", "perches perches_taken nest_boxes"),
  ...all("boolean", "has_trap hand_fed_today tossed_today"),
  ...all("json", "goals decorations on_show tips_seen weather"),
};

export const birdFields = {
  ...all("string", "name ring breed sex origin status"),
  ...all("int32", "hatched_on_day"),
  ...all("uint16", "chicks longest_toss_km races race_wins shows rosettes dealer_price"),
  ...all("uint8", "bond condition show_quality type speed stamina navigation power intelligence"),
  ...all("uint8", "speed_potential stamina_potential navigation_potential"),
  ...all("uint8", "power_potential intelligence_potential"),
  ...all("boolean", "flew_today in_usual_flock locked"),
  ...all("json", "looks"),
};

export const looksFields = {
  ...all("string", "words colour pattern grizzle almond feet"),
  ...all("boolean", "dilute flecked crested"),
};
