#pragma once

// Puts ASCII in place of the spaces, quotes and signs that editors and web pages bring into a
// UTF-8 text.
void characters_simplify(char *text);
