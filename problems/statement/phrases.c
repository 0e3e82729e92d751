#include "problems/statement/phrases.h"

#include "base/memory.h"

#define NUMBER                                                                                     \
    "(?:\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d++(?!차원)(?:\\.\\d+)?(?:e\\d+)?)(?:억|만(?= ?(?:이상|이하|미만|개|명))|[kM]\\b)?"
#define TERM "[-(]*+(?:" NUMBER "|«[^»]+»)[)⁰¹²³⁴-⁹]*"
#define SUM "(" TERM "(?: ?(?:\\*\\*|[-+*/^×]) ?" TERM ")*+)"
#define UNIT                                                                                       \
    "(?: ?(?:개|명|글자|자(?!연|리)|원(?!소)|kg|km|cm|초|분|일|번|회|장|층|점|마리|칸|편|대))? ?"
#define AMOUNT SUM UNIT
#define AND ",? ?(?:이고,? |and )?"
#define SAME "(?:같|동일하|동일|일치하|일치)"
#define COUNTED "(-?\\d+|'[^']'|\"[^\"]+\")"
#define EDGES "«?(?:edge|road|connection)s?»?"
#define TWO_NODES "(?:any|every|each) (?:two|pair of) (?:nodes|vertices|cities)"
#define I "(?i)"

// clang-format off
const Phrase PHRASES[] = {
    // Counts
    {I "exactly one " COUNTED, "$1 appears once in {s}", PHRASE_RULES, OF_ANY},
    {I "at least one " COUNTED, "$1 appears at least once in {s}", PHRASE_RULES, OF_ANY},
    {I "at most one " COUNTED, "$1 appears at most once in {s}", PHRASE_RULES, OF_ANY},
    {COUNTED "[이가은는] (?:정확히 |단 )?(?:하나|[한1] ?[개번])만? (?:존재|등장|있|주어)(?:합니다|집니다)?", "$1 appears once in {s}", PHRASE_RULES, OF_ANY},
    {COUNTED "[이가은는] (?:적어도 |최소 )?(?:하나|[한1] ?[개번]) 이상 (?:존재|등장|있|포함)(?:합니다)?", "$1 appears at least once in {s}", PHRASE_RULES, OF_ANY},
    {I "(?:«a»|a) valid parenthes[ei]s (?:string|sequence)|올바른 괄호 문자열", "{s} is balanced", PHRASE_RULES, OF_TEXT},

    {I "(?:does not|do not|doesn't|cannot|will not) (?:contain|have)(?: any)? leading (?:zeroe?s?|0'?s)(?: except (?:for )?(?:the )?(?:number )?(?:zero|0) itself)?", "{s}[0] != \"0\"", PHRASE_RULES, OF_TEXT},
    {I "(?:does not|do not|doesn't|cannot|will not) (?:contain|have)(?: any)? leading (?:zeroe?s?|0'?s)", "{s}[0] != 0", PHRASE_RULES, OF_NUMBERS},
    // Alphabets
    {"(?:알파벳 |영어 |영문 )?[대소]문자 (?=['\"])", "", PHRASE_RULES, OF_TEXT},
    {"(?:영어 |영문 |영)?(?:알파벳 ?)?(?:대소문자|대, ?소문자|대/소문자)(?: 알파벳)?", "a-zA-Z", PHRASE_LETTERS, OF_TEXT},
    {"(?:영어 |영문 |영)?(?:알파벳 ?)?소문자(?: 알파벳)?", "a-z", PHRASE_LETTERS, OF_TEXT},
    {"(?:영어 |영문 |영)?(?:알파벳 ?)?대문자(?: 알파벳)?", "A-Z", PHRASE_LETTERS, OF_TEXT},
    {"(?:영어 |영문 )?알파벳|영문자", "a-zA-Z", PHRASE_LETTERS, OF_TEXT},
    {I "(?:English )?(?:upper|lower)[- ]?(?:case)?(?: and | or |/)(?:upper|lower)[- ]?case (?:English )?(?:letters?|characters?)",
     "a-zA-Z", PHRASE_LETTERS, OF_TEXT},
    {I "English letters? \\((?:both )?(?:upper|lower)-?case (?:and|or) (?:upper|lower)-?case\\)", "a-zA-Z", PHRASE_LETTERS, OF_TEXT},
    {I "(?:English )?lower-? ?case(?: English| Latin)? (?:letters?|characters?)", "a-z", PHRASE_LETTERS, OF_TEXT},
    {I "(?:English )?upper-? ?case(?: English| Latin)? (?:letters?|characters?)", "A-Z", PHRASE_LETTERS, OF_TEXT},
    {I "English letters?|letters(?=, | and )", "a-zA-Z", PHRASE_LETTERS, OF_TEXT},
    {I "printable ASCII characters?", "!-~ \" \"", PHRASE_LETTERS, OF_TEXT},
    {"(\\d) ?(?:부터|[과와~]) ?(\\d)(?:까지| 사이)의 (?:숫자|자연수|정수)", "$1-$2", PHRASE_LETTERS, OF_TEXT},
    {I "digits? (?:from )?'?(\\d)'?(?: to | ?- ?)'?(\\d)'?", "$1-$2", PHRASE_LETTERS, OF_TEXT},
    {I "숫자(?:\\(0[-~]9\\))?|digits?\\b", "0-9", PHRASE_LETTERS, OF_TEXT},
    {I "공백(?: ?문자)?(?: ?\\(\" \"\\))?|spaces?\\b(?: ' ')?", "\" \"", PHRASE_LETTERS, OF_TEXT},
    {I "(?:one (?:of )?)?(?:the )?(?:following|special) characters|one of\\b|from the set|[{}]|"
     "(?!(?:no|not|but|except|with|without|starts?|ends?|before|after|than)\\b)(?:(?:square|question|exclamation) )?[a-z]+(?: only)? (?=['\"][^\\w ])", "", PHRASE_RULES, OF_TEXT},
    {I "parentheses(?=,|\\.?$| and )", "\"()\"", PHRASE_LETTERS, OF_TEXT},
    {"\"([^\"]*)\"", "$1", PHRASE_WORD, OF_TEXT},
    {"'([^'\"]*)'", "$1", PHRASE_WORD, OF_TEXT},
    {"«([A-Z])»(?=, ?«[A-Z]»|으?로만? )", "$1", PHRASE_WORD, OF_TEXT},
    {"이?외[에의] 문자는 (?:주어지지 않|없)", "", PHRASE_RULES, OF_TEXT},

    // Shapes
    {"\\[[^][]*(?:\\[\\d?\\][^][]*)*\\] ?(?:의 ?)?(?:형태|형식|꼴|구조)(?:를 가지고|를 하고|로|으로|의|인)?", "", PHRASE_RULES, OF_ANY},
    {"=?= \\[[^][]*(?:\\[\\d?\\][^][]*)*\\]", "", PHRASE_RULES, OF_ANY},
    {"(" TERM ") ?[*×] ?(" TERM ") (?:크기(?:의|인)?|배열|matrix|grid)", "{n} = $1; len({s}[i]) = $2", PHRASE_RULES, OF_ANY},
    {"크기는 (" TERM ") ?[*×] ?(" TERM ")", "{n} = $1; len({s}[i]) = $2", PHRASE_RULES, OF_ANY},
    {AMOUNT "(?:이상|부터)" AND AMOUNT "(?:이하|까지)의 (?:모든 )?(?:정수|수|자연수)가 한 ?번씩 (?:등장|나타납니다)",
     "{c} is a permutation of $1..$2", PHRASE_RULES, OF_NUMBERS},
    {I "정사각형?(?: 형태| 모양)?|square\\b", "len({s}[i]) = {n}", PHRASE_RULES, OF_ANY},
    {I "(?:represents?|forms?|is|be) (?:«a»|a) (?:valid )?tree|트리 ?(?:형태|구조)?(?:를 이룹니다)?", "{c} is a tree on {nodes}", PHRASE_RULES, OF_NUMBERS},
    {I "(?:has )?(?:no (?:repeated|duplicate|multiple|parallel) " EDGES "|(?:no )?self-?(?:loops|«?edges»?))(?: in the graph)?|"
     "at most one " EDGES " between " TWO_NODES, "{c} is a graph on {nodes}", PHRASE_RULES, OF_NUMBERS},
    {I "connected\\b|at least one path between " TWO_NODES, "{c} is a connected graph on {nodes}", PHRASE_RULES, OF_NUMBERS},
    {I "(?:(?:«a»|a) )?(?:directed acyclic graph|DAG\\b)", "{c} is a DAG on {nodes}", PHRASE_RULES, OF_NUMBERS},
    {I "a permutation of (?:(?:all )?(?:the )?(?:integers|numbers) )?(?:from |between |in the range )?\\[?" SUM "(?: to | and |, ?|\\.\\.)" SUM "\\]?",
     "{c} is a permutation of $1..$2", PHRASE_RULES, OF_NUMBERS},

    // Bounds
    {I "has an even length", "{n} is even", PHRASE_RULES, OF_ANY},
    {I "(?:less|smaller) than or equal(?: to)? " SUM, "{v} <= $1", PHRASE_AMOUNT, OF_NUMBERS},
    {"(?:길이|크기)[가는]?|(?:of |a |the )?length(?: of| is)?", "", PHRASE_LENGTH, OF_ANY},
    {AMOUNT "이상" AND AMOUNT "이하", "$1 <= {v} <= $2", PHRASE_AMOUNT, OF_ANY},
    {AMOUNT "이상" AND AMOUNT "미만", "$1 <= {v} < $2", PHRASE_AMOUNT, OF_ANY},
    {AMOUNT "~ ?" AMOUNT "(?:까지|사이)?", "$1 <= {v} <= $2", PHRASE_AMOUNT, OF_ANY},
    {AMOUNT "(?:[과와]|부터|에서) ?" AMOUNT "(?:까지|사이)", "$1 <= {v} <= $2", PHRASE_AMOUNT, OF_ANY},
    {I "(?:between|from) " SUM " (?:and|to) " SUM, "$1 <= {v} <= $2", PHRASE_AMOUNT, OF_ANY},
    {I "(?:in the range|between) \\[" SUM ", ?" SUM "\\]", "$1 <= {v} <= $2", PHRASE_AMOUNT, OF_ANY},
    {SUM "보다 (\\d+) 작", "{v} = $1 - $2", PHRASE_RULES, OF_ANY},
    {AMOUNT "(?:이상|보다 크거나 같)", "$1 <= {v}", PHRASE_AMOUNT, OF_ANY},
    {AMOUNT "(?:초과|보다 (?:크|큰|큽니다))", "$1 < {v}", PHRASE_AMOUNT, OF_ANY},
    {AMOUNT "(?:이하|이내|보다 (?:작|짧)거나 같|[을를] 넘기?지 않)", "{v} <= $1", PHRASE_AMOUNT, OF_ANY},
    {AMOUNT "(?:미만|보다 작)", "{v} < $1", PHRASE_AMOUNT, OF_ANY},
    {I "(?:최소|at least) " AMOUNT, "$1 <= {v}", PHRASE_AMOUNT, OF_ANY},
    {I "(?:최대|at most|(?:does|will) not exceed) " AMOUNT, "{v} <= $1", PHRASE_AMOUNT, OF_ANY},
    {I "자연수|양의 정수|양수|positive\\b", "1 <= {v}", PHRASE_LEAST, OF_NUMBERS},
    {I "음이 아닌|non-negative\\b", "0 <= {v}", PHRASE_LEAST, OF_NUMBERS},
    {I "짝수|even\\b", "{v} is even", PHRASE_RULES, OF_NUMBERS},
    {I "홀수|odd\\b", "{v} is odd", PHRASE_RULES, OF_NUMBERS},
    {AMOUNT "(?:의 배수|단위)", "{v} is a multiple of $1", PHRASE_RULES, OF_NUMBERS},
    {I "(?:a multiple of|divisible by) " SUM, "{v} is a multiple of $1", PHRASE_RULES, OF_NUMBERS},

    // Order, and repeats
    {I "sorted in (?:non-decreasing|ascending|increasing) order (?:of|by) («[^»]+»)", "$1 is sorted", PHRASE_RULES, OF_ANY},
    {I "sorted by («[^»]+») in (?:non-decreasing|ascending|increasing) order", "$1 is sorted", PHRASE_RULES, OF_ANY},
    {I "(?:sorted )?(?:in )?(?:a )?strictly (?:increasing|ascending)(?: order)?", "{o} is sorted; {o} is distinct", PHRASE_RULES, OF_ANY},
    {I "(?:비오름차순|내림차순)으로(?: 정렬)?|(?:sorted )?in (?:a )?(?:non-increasing|descending) order", "{o} is sorted descending", PHRASE_RULES, OF_ANY},
    {I "(?:비내림차순|오름차순)으로(?: 정렬)?|(?:sorted )?in (?:an? )?(?:non-decreasing|ascending|increasing) order|non-decreasing\\b", "{o} is sorted", PHRASE_RULES, OF_ANY},
    {"(«[^»]+»)[을를] 기준으로 오름차순으로(?: 정렬)?", "$1 is sorted", PHRASE_RULES, OF_ANY},
    {"(?:서로 )?(?:중복(?:된|되는)?|같은|동일한) (?:원소|값|수|숫자|번호|문자열|단어|문자|정보|이름|아이디)들?[은는이가을를] "
     "(?:중복해서 |중복되어 |2개 이상 )?(?:없|(?:존재하|갖|가지|포함하|주어지|들어 ?있|담겨 ?있)지 않)", "{c} is distinct", PHRASE_RULES, OF_ANY},
    {I "(?:서로 )?중복(?:되지 않|[은이]? ?없)|(?:서로|모두) (?:다릅니다|다르|다른(?: 값| 수)?)|(?:(?:elements|values) are )?(?:pairwise )?(?:unique|distinct)(?: values| integers| elements| «\\w+»(?=\\.?$))?(?!\\w)|"
     "(?:has|have|contains?) no duplicates", "{c} is distinct", PHRASE_RULES, OF_ANY},
    {I "(?:(?:has|contains) no|does not contain(?: any)?) (?:repeated|duplicate) (?:characters|letters|values|elements)",
     "{s} is distinct", PHRASE_RULES, OF_ANY},

    // Choices
    {"(«[^»#+]+»)(?:에 포함|에 존재| 중 하나|에 있)", "{s} in $1", PHRASE_RULES, OF_ANY},
    {I "an? (?:permutation|anagram|subsequence)(?= of «)", "", PHRASE_PROSE, OF_ANY},
    {I "(?:an? \\w+ |an element |(?:also )?appears? )?(?:from|in|of) («[^»#+]+»)\\.?$", "{s} in $1", PHRASE_RULES, OF_ANY},
    {AMOUNT "(?:[과와] " SAME "|으?로 고정된?)?", "$1", PHRASE_VALUE, OF_ANY},

    // Words that add nothing
    {I "(?:\\d차원 )?(?:(?:정수 |문자열 )?(?:배열|리스트)|문자열)|(?:string|array)s?\\b", "", PHRASE_NOUN, OF_ANY},
    {I "정수|숫자|실수|수(?=[입이로만])|(?:integer|number)s?\\b", "", PHRASE_RULES, OF_NUMBERS},
    {"(?:둘 |[한두세네] (?:개|가지)의? )|중 ?(?:하나|에 하나)|이루어[져진지]|이루어집니다|이뤄[져진]|구성(?:되어|된|됩니다|되)?|되어|주어집니다|주어진다|"
     "가집니다|갖습니다|존재합니다|전부|모두|각각|항상|임의의|또는|혹은|그리고|및|값|들|문자|으?로만?|만으로|[만의인과와은는을를가]|이나|이?[며고]|으며|"
     "있?습니다|있[다으]|입니다|합니다|됩니다|이다|[다음함]$|[,:]|\\.$", "", PHRASE_RULES, OF_ANY},
    {I "(?:consists?|consisting|composed|contains?|only|of|is|are|will|be|all|either|both|and/or|and|or|an?|the|characters?|letters?|"
     "inclusive|equal to|guaranteed to|should|true or false)\\b|\\(inclusive\\)", "", PHRASE_RULES, OF_ANY},
    {"(?:(?!경우|때|없|않|아[닌니]|제외)[^,.])*?(?:의미하는|나타내는|나타낸|뜻하는|담은|담긴|담고 있는|들어 ?있는|포함하는|위한)", "", PHRASE_PROSE, OF_ANY},
};
// clang-format on

const size_t PHRASE_COUNT = COUNT_OF(PHRASES);
