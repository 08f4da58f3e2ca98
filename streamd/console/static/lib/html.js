// The template tag that pages are written with. It makes elements and never markup, so users' text stays text.

import htm from "htm";
import { h } from "preact";

export const html = htm.bind(h);
