#include "daemon/diagnostics.h"

#include <unistd.h>

static void put_network(cJSON *facts, const struct net *net)
{
    const struct net_observations *seen = net_observations(net);
    json_put_text(facts, "url", net_url(net));
    json_put_boolean(facts, "has_public_url", net_has_public_url(net));
    json_put_text(facts, "listen", net_address(net));
    json_put_text(facts, "untrusted_proxy", seen->untrusted_proxy);

    cJSON *probe = json_put_object(facts, "probe");
    json_put_text(probe, "client", seen->probe.client);
    json_put_text(probe, "peer", seen->probe.peer);
    json_put_boolean(probe, "peer_is_trusted", seen->probe.peer_is_trusted);
    json_put_boolean(probe, "shows_proxy", seen->probe.shows_proxy);
    json_put_boolean(probe, "names_client", seen->probe.names_client);
    json_put_boolean(probe, "asks_for_websocket", seen->probe.asks_for_websocket);
}

static void put_backups(cJSON *facts, const struct backups *backups)
{
    // The doctor may run in another folder.
    char working[PATH_MAX], folder[2 * PATH_MAX];
    bool is_relative = backups->folder.path[0] != '/' && getcwd(working, sizeof working);
    snprintf(folder, sizeof folder, "%s%s%s", is_relative ? working : "", is_relative ? "/" : "",
             backups->folder.path);
    json_put_text(facts, "folder", folder);
    json_put_integer(facts, "interval_s", backups->settings.interval_s);
    json_put_text(facts, "failure", backups->last_failure.message);
    json_put_boolean(facts, "running", backups->working);
    if (!backups->settings.command)
        return;
    cJSON *command = json_put_object(facts, "command");
    json_put_integer(command, "last_success_at", backups->command.last_success_at);
    json_put_text(command, "failure", backups->command.last_outcome.failure);
    json_put_text(command, "output", backups->command.last_outcome.output);
    json_put_boolean(command, "running", backups->command.running_on != 0);
}

cJSON *diagnostics_json(const struct net *net, const struct backups *backups)
{
    cJSON *facts = cJSON_CreateObject();
    put_network(facts, net);
    put_backups(json_put_object(facts, "backups"), backups);
    return facts;
}
