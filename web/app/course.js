// Loaded where the course server serves the page: joins the account UI to the game.
import { mountCourse } from "../course/course.js";
import { courseHost } from "../js/accounts/course-host.js";
import "./start.js";

/** @param {string} api */
export const start = (api) => mountCourse(courseHost(api));
