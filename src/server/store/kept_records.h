// The saved data that a player has asked the server to keep. Browsers merge it, and the server only
// holds it: nothing in it is believed, or shown to anyone else.
//
// Every text has a version, and a new text must name the version that it was made from. So a device
// can never write over records that it has not seen. Version 0 means that none are kept.
#ifndef SERVER_STORE_KEPT_RECORDS_H
#define SERVER_STORE_KEPT_RECORDS_H

#include "server/store/database.h"

// Adds `version` and `text` to `reply`, or nothing if none are kept.
Problem kept_records_load(Database *database, int64_t account_id, json_t *reply);

Problem kept_records_version(Database *database, int64_t account_id, int64_t *version);

// Begins with no records, unless some are kept already.
Problem kept_records_start(Database *database, int64_t account_id);

// Stores the text if `version` is the latest. Either way, `version` is the latest afterwards.
Problem kept_records_replace(Database *database, int64_t account_id, int64_t *version,
                             const char *text, bool *stored);

Problem kept_records_drop(Database *database, int64_t account_id);

#endif
