// Only Node can run this, since it reads files. For a page, the build puts the result in its place.
import { CLOSING_PAGE, COURSE } from './course.js';
import { outline } from './outline.js';

export const STEPS = outline(COURSE, CLOSING_PAGE);
