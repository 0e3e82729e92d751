// The text of a program's statement, made ready for those who read its input section.
#pragma once

#include "problems/statement/statement.h"

// Patterns for a sentence's `text`.
#define INPUT_SUBSCRIPT "(?:_\\w+|_\\{[^{}]*\\}|(?:\\[[^][]*\\])+)"
#define INPUT_NAME "(?<![\\w\\\\])[A-Za-z][A-Za-z0-9]*+"
#define INPUT_SIGN "(?:<=|>=|!=|[<>=])"
#define INPUT_ATOM                                                                                                   \
    "(?:-? ?(?:(?:min|max|len|length|sum)?\\((?:[^()<>=가-힣]|\\((?:[^()]|\\([^()]*\\))*+\\))*+\\)|\\|[^|<>]+\\||" \
    "\\d++(?:,\\d{3}(?!\\d))*+(?:\\.\\d+|e\\d+)?[억만]?(?:[A-Za-z]\\b)?|" INPUT_NAME                                 \
        INPUT_SUBSCRIPT "?+))"
#define INPUT_TERM INPUT_ATOM "(?: ?[-+*/^] ?" INPUT_ATOM "|(?=\\()" INPUT_ATOM ")*+"
#define INPUT_TERMS INPUT_TERM "(?: ?, ?" INPUT_TERM ")*+"
#define INPUT_FORMULA "(?<![\\w.])(?! )" INPUT_TERMS "(?: ?" INPUT_SIGN " ?" INPUT_TERMS ")++"

typedef struct {
    TextLine said;    // as the statement has it
    const char *text; // with plain signs, subscripts and numerals
    bool is_layout;   // it tells what a line holds
} InputSentence;

typedef struct {
    InputSentence *items;
    size_t count;
} InputSentences;

// Spells out MathJax and subscripts, and gives the headings of other judges their usual names.
// Every line keeps its number.
Passage input_page(Arena *arena, Passage page);

bool input_has_section(const Statement *statement);

const char *input_plain(Arena *arena, const char *text);

InputSentence input_sentence(Arena *arena, TextLine said);
InputSentences input_sentences(Arena *arena, const TextLines *lines);
