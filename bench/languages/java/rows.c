// Java, and what the judges do to it.
#include "base/message.h"
#include "bench/languages/build.h"
#include "bench/languages/signature/parser.h"

static const char *const ENVIRONMENT[] = {"CLASSPATH",        "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",
                                          "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", NULL};

// No call pays for the first touch of the heap's pages.
#define WARM_HEAP "-Xms96m -Xmn64m -XX:+AlwaysPreTouch "
// Profiled classes get calls put in, and lose the tables that verifying needs.
#define UNVERIFIED "-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote "

static const TrapSign TRAPS[] = {
    {TRAP_REPEATED_SORT, SIGN_OF_SORTING, .remedy = MESSAGE("a PriorityQueue")},
    {TRAP_LIST_SEARCH, "\\.(?:contains|indexOf|lastIndexOf)\\(",
     .remedy = MESSAGE("a HashSet or HashMap")},
    {TRAP_REPEATED_SCAN, .on_line = "Collections\\.m(?:in|ax)\\("},
    {TRAP_FRONT_REMOVAL, "\\.remove\\( *0 *\\)", .remedy = MESSAGE("an ArrayDeque and poll()")},
    {TRAP_FRONT_INSERTION, "\\.(?:insert|add)\\( *0 *,",
     .remedy = MESSAGE("an ArrayDeque and addFirst()")},
    {TRAP_SLICE, .on_line = SIGN_OF_SLICING},
    {TRAP_STRING_JOINING, SIGN_OF_JOINING, MESSAGE("a StringBuilder"), .in_file = SIGN_OF_A_STRING},
    {TRAP_SLOW_INPUT, "\\.next(?:Int|Long|Double|Line)?\\(\\)",
     MESSAGE("a BufferedReader and StringTokenizer"), .in_file = "new Scanner"},
    {TRAP_SLOW_OUTPUT, "System\\.out\\.print", .remedy = MESSAGE("a StringBuilder, printed once")},
    {0},
};

static const Runtime JVM = {
    .name = "jvm",
    .title = "Java",
    .commands = {"javac"},
    .install = "sudo apt install default-jdk-headless",
    .probe = {"-J-XshowSettings:properties", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
              "-J-XX:-UsePerfData", "-J-version"},
    .launcher = "java",
    .environment = ENVIRONMENT,
    // Twice the usual stack: a recursion that fits there once compiled may not while interpreted.
    .flags = "-XX:+UseSerialGC -Xmx2g -Xss2m",
    // A judge of programs allows deep recursion, and says that it is one.
    .program_flags = "-Xss256m -DONLINE_JUDGE=1 -DBOJ=1",
    .flags_for =
        {
            [PURPOSE_TIMING] = WARM_HEAP,
            // No compiler, no collection within a call, and no thread that wakes by the clock.
            // Boxing costs less up to 127, which would read as growth, so that cache covers the
            // usual numbers.
            [PURPOSE_COUNTING] =
                (UNVERIFIED "-Xint -Xrs -Xms2g -Xmn1g -XX:TLABSize=64m -XX:-ResizeTLAB "
                            "-XX:-UseBiasedLocking -XX:GuaranteedSafepointInterval=0 "
                            "-Djava.lang.Integer.IntegerCache.high=131072"),
            // The better compiler would drop the notes of the current line.
            [PURPOSE_PROFILING] = (WARM_HEAP UNVERIFIED "-XX:TieredStopAtLevel=1"),
            // Compiled code lets go of variables early, so memory would depend on when it came.
            [PURPOSE_SPACE] = (WARM_HEAP UNVERIFIED "-Xint -XX:-UseTLAB -XX:MarkSweepDeadRatio=0 "
                                                    "-XX:MaxHeapFreeRatio=100"),
            [PURPOSE_RESIDENT] = "-Xms16m -Xmn8m",
            [PURPOSE_TRACING] = (UNVERIFIED "-XX:TieredStopAtLevel=1"),
        },
    .heap_flag = {"-Xmx", "m"},
    .has_jit = true,
    .has_all_on_heap = true,
    .begin_marker = "statvfs*",
    .end_marker = "access",
    .own_copies = "_ZN4Copy",
    .digit_instructions = 517,
    .trace_costs = {15, 100000, 3000000},
    .reports_allocations = true,
    .space_noise_bytes = 256,
    .least_visible_items = 400,
    .traps = TRAPS,
    .terms = {[JUDGE_LEETCODE] = {.flags = "-Xss256m"},
              [JUDGE_BAEKJOON] = {{1, 1, 1, 16}, .flags = "-Xss512m -DONLINE_JUDGE=1 -DBOJ=1"},
              [JUDGE_ATCODER] = {.flags = "-Xss1024m -DONLINE_JUDGE=true"},
              [JUDGE_CODEFORCES] = {.flags = "-Xss64m -DONLINE_JUDGE=true"}},
};

const Language JAVA_LANGUAGE = {
    .id = "java",
    .title = "Java",
    .names = " java ",
    .lexicon = LEXICON_JAVA,
    .line_comment = "//",
    .inert_code = QUOTED "|//.*",
    .type_names = {"boolean", "int", "long", "double", "String"},
    .find = find_in_braces,
    .builder = &JAVA_BUILDER,
    .drivers = "bench/languages/java/driver",
    .runtimes = &JVM,
    .runtime_count = 1,
};
