// Loaded where the class server serves the page: accounts, points and assignments.
import "./start.js";

export { mountCourse as start } from "../course/course.js";
