// The code and the ticks that a student has in the lab, kept so that they open on any computer.
//
// Each save gives a draft a new revision, and says which revision it was made from. If another
// browser has saved since, neither text may be lost. The one that arrives takes the draft's name,
// and the other is kept beside it as "NAME~REVISION".
#ifndef SERVER_STORE_DRAFTS_H
#define SERVER_STORE_DRAFTS_H

#include "server/store/accounts.h"

enum {
    MAX_DRAFT_NAME_BYTES = 200,
    MAX_DRAFTS_BYTES = 2 * 1024 * 1024, // of one account
};

typedef struct {
    const char *name;
    const char *text;
    const char *browser; // any name that it gives itself
    int64_t base;        // the revision that the browser last saw, or 0
} LabDraft;

// Adds the account's `drafts` to `reply`.
Problem drafts_list(Database *database, int64_t account_id, json_t *reply);

// Adds the new `revision` to `reply`, and `has_copy` for whether another text was set aside.
Problem draft_save(Database *database, int64_t account_id, const LabDraft *draft, json_t *reply);

#endif
