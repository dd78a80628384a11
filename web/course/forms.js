// The account dialog's forms, as data. Labels and notes are catalogue keys, after "course.".

/**
 * @typedef {object} Field
 * @property {string} name In the request.
 * @property {string} label
 * @property {"text" | "password"} type
 * @property {string} autocomplete
 * @property {string} [hint]
 */

/**
 * @typedef {object} Form
 * @property {string} route
 * @property {Field[]} fields
 * @property {boolean} [asksCode] For the class code too, while there is one.
 * @property {boolean} [signsIn] So it asks whether to stay signed in.
 * @property {string} [note] Shown above the fields.
 * @property {string} [done] Shown once it has worked. Without this the dialog closes.
 */

/** @type {Field} */
const NAME = { name: "name", label: "name", type: "text", autocomplete: "username" };
/** @type {Field} */
const PASSWORD = { name: "password", label: "password", type: "password", autocomplete: "current-password" };
/** @type {Field} */
const CHOSEN_PASSWORD = { ...PASSWORD, autocomplete: "new-password", hint: "password_hint" };

/** @type {Field} */
export const CLASS_CODE = { name: "code", label: "class_code", type: "text", autocomplete: "off" };

/** Each key also names the form's title and button. @type {Record<string, Form>} */
export const FORMS = {
  sign_in: { route: "signin", fields: [NAME, { ...PASSWORD, hint: "forgotten_hint" }], signsIn: true },
  sign_up: {
    route: "signup",
    fields: [{ ...NAME, hint: "name_hint" }, CHOSEN_PASSWORD],
    asksCode: true,
    signsIn: true,
  },
  join: { route: "join", fields: [CLASS_CODE], note: "join_as", done: "joined" },
  change_password: {
    route: "password",
    fields: [
      { ...PASSWORD, label: "current_password" },
      { ...CHOSEN_PASSWORD, name: "new_password", label: "new_password" },
    ],
    done: "password_changed",
  },
  delete_account: {
    route: "delete-account",
    fields: [PASSWORD],
    note: "delete_warning",
    done: "account_deleted",
  },
};
