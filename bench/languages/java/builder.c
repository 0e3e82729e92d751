// Java: the user's file is compiled with the driver and an entry class that calls it directly.
#include "base/memory.h"

#include "bench/languages/build.h"
#include "bench/languages/java/entry_source.h"
#include "bench/languages/java/node_source.h"
#include "bench/languages/signature/tokens.h"

#include <string.h>

// Without capitals, so that javac never takes it for the file of a class that it is looking for.
static const char SOURCE[] = "solution.java";
static const char PROGRAM_DRIVER[] = "ordo.driver.ProgramDriver";
static const char ENTRY[] = JAVA_ENTRY;
static const char *const DRIVERS[] = {
    "Entry.java",  "Program.java",  "Protocol.java",  "StaticState.java",  "Argument.java",
    "Answer.java", "Profiler.java", "HeapMeter.java", "ClassPatcher.java", "CodePatcher.java",
    "Tracer.java", "Nodes.java",    "NodeWalk.java",  "Json.java"};

// What LeetCode supplies. They share the first line, so that lines keep their numbers.
static const char JUDGES_IMPORTS[] =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
    "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.regex.*; import java.text.*; import javafx.util.*; import ordo.driver.nodes.*; ";
static const char *const JUDGES_CLASSES[] = {"Pair.java", "ListNode.java", "TreeNode.java"};

// Joining strings through invokedynamic would be linked anew, slowly, at every fresh call.
static const char COMPILE_FLAGS[] =
    "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en "
    "-encoding UTF-8 -nowarn -proc:none -g -Xmaxerrs 5 -XDstringConcat=inline -sourcepath none -d .";

static const char QUIET_FLAGS[] =
    "-XX:+IgnoreUnrecognizedVMOptions -XX:-UsePerfData -XX:+DisableAttachMechanism "
    "-XX:+ErrorFileToStderr -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8";

static void blank(char *text, const char *source, const Token *token) {
    memset(text + (token->text - source), ' ', token->length);
}

// Whether this modifier belongs to a class, or to the method that is called.
static bool modifies_way_in(const Token *modifier, const char *function) {
    for (const Token *token = modifier + 1; token - modifier < 16; token++) {
        if (token_is_any(token, "class interface enum record") ||
            (token_is(token, function) && token_is(token + 1, "(")))
            return true;
        if (token->kind == TOKEN_END || token_is_any(token, "( = ; {"))
            break;
    }
    return false;
}

// A public class would need a file of its own name, and a private one cannot be called. Spaces take
// the place of those words, so that lines and columns stay.
static const char *open_up(Build *build, const Tokens *tokens) {
    const char *source = build->source->text;
    char *text = arena_string(build->arena, source);
    const char *function = build->signature != NULL ? build->signature->name : "solution";
    long depth = 0;
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++) {
        depth += token_is(token, "{") - token_is(token, "}");
        if (depth == 0 ? token_is(token, "public")
                       : token_is(token, "private") && modifies_way_in(token, function))
            blank(text, source, token);
    }
    if (!build->supplies_imports || token_is(tokens->items, "package"))
        return text;
    return arena_printf(build->arena, "%s%s", JUDGES_IMPORTS, text);
}

// "a.b." or ""
static const char *package_prefix(Build *build) {
    Tokens tokens = tokens_scan(LEXICON_JAVA, build->source->text, strlen(build->source->text));
    Buffer name = {0};
    if (token_is(tokens.items, "package")) {
        for (const Token *word = tokens.items + 1; word->kind == TOKEN_WORD; word += 2) {
            buffer_printf(&name, "%.*s.", (int)word->length, word->text);
            if (!token_is(word + 1, "."))
                break;
        }
    }
    tokens_free(&tokens);
    return buffer_finish(&name, build->arena);
}

// The entry names the parameters' types as the file does, so it needs the file's imports.
static void add_imports(const char *text, Buffer *out) {
    Tokens tokens = tokens_scan(LEXICON_JAVA, text, strlen(text));
    bool is_import = false;
    for (const Token *token = tokens.items; token->kind != TOKEN_END; token++) {
        is_import |= token_is(token, "import");
        if (is_import)
            buffer_printf(out, "%.*s ", (int)token->length, token->text);
        is_import &= !token_is(token, ";");
    }
    tokens_free(&tokens);
}

static const char *entry_source(Build *build, const char *users_text) {
    const char *package = package_prefix(build);
    Buffer out = {0};
    if (*package != '\0')
        buffer_printf(&out, "package %.*s;\n", (int)strlen(package) - 1, package);
    add_imports(users_text, &out);
    buffer_printf(&out, "\npublic final class %s extends ordo.driver.Entry {\n", ENTRY);
    java_add_entry(build, &out);
    buffer_add(&out, "}\n");
    return buffer_finish(&out, build->arena);
}

// A run that ends the virtual machine would make the next one pay for a new one.
static const char *with_own_exit(Build *build, const Tokens *tokens, const char *text) {
    Buffer out = {0};
    size_t done = 0;
    for (const Token *token = tokens->items; token->kind != TOKEN_END; token++) {
        if (!token_is(token, "System") || token_is(token - 1, ".") || !token_is(token + 1, ".") ||
            !token_is(token + 2, "exit"))
            continue;
        size_t start = (size_t)(token->text - build->source->text);
        buffer_append(&out, text + done, start - done);
        buffer_add(&out, PROGRAM_DRIVER);
        done = start + token->length;
    }
    buffer_add(&out, text + done);
    return buffer_finish(&out, build->arena);
}

static void stage(Build *build) {
    Tokens tokens = tokens_scan(LEXICON_JAVA, build->source->text, strlen(build->source->text));
    const char *text = open_up(build, &tokens);
    bool is_program = build->file->is_program;
    build_add_source(build, SOURCE, is_program ? with_own_exit(build, &tokens, text) : text);
    tokens_free(&tokens);
    for (size_t index = 0; build->supplies_imports && index < COUNT_OF(JUDGES_CLASSES); index++)
        build_add_driver(build, JUDGES_CLASSES[index]);
    if (build->signature != NULL && signature_passes(build->signature, KIND_NODE))
        build_add_file(build, "Node.java", java_node_class(build));
    if (build->signature == NULL && !is_program)
        return;
    build_add_file(build, "flags", COMPILE_FLAGS);
    build_add_driver(build, is_program ? "ProgramDriver.java" : "Driver.java");
    if (!is_program)
        build_add_file(build, arena_printf(build->arena, "%s.java", ENTRY),
                       entry_source(build, text));
    for (size_t index = 0; index < COUNT_OF(DRIVERS); index++)
        build_add_driver(build, DRIVERS[index]);
}

static bool compile(Build *build, Error *error) {
    CommandLine *line = command_line(build->arena, build->file->toolchain.program);
    command_line_add_flags(line, COMPILE_FLAGS);
    for (size_t index = 0; index < build->file_count; index++) {
        if (strstr(build->files[index].name, ".java") != NULL)
            command_line_add(line, build->files[index].name);
    }
    if (build_compile(build, line, error))
        return true;
    // The user's file comes first, and so would its errors.
    const char *first_message = strchr(error->message, '\n');
    if (first_message != NULL && strncmp(first_message + 1, ENTRY, strlen(ENTRY)) == 0)
        build_blame_signature(build, error);
    return false;
}

static bool describe(Build *build, Error *error) {
    (void)error;
    CommandLine *line = command_line(build->arena, NULL);
    command_line_add_flags(line, QUIET_FLAGS);
    command_line_add(line, "-cp");
    command_line_add(line, build->file->folder);
    command_line_add(line, build->file->is_program ? PROGRAM_DRIVER : "ordo.driver.Driver");
    command_line_add(line, build->file->folder);
    command_line_add(line, arena_printf(build->arena, "%s%s", package_prefix(build), ENTRY));
    build->file->arguments = line->words;
    return true;
}

const BuildSteps JAVA_BUILDER = {stage, compile, describe};
