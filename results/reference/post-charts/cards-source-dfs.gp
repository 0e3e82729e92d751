# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-source-dfs"
width = 960; height = 722; inset = 0
typeface = "NanumGothic"; type_scale = 1
paper = "#FFFFFF"; ink = "#1F2328"; muted = "#434B56"; faint = "#E4E7EB"

# Run `gnuplot NAME.gp` to write NAME.png into the current folder.
# For another format: gnuplot -e "image = 'svg'" NAME.gp (or 'pdf').
if (!exists("image")) image = "png"
set encoding utf8
formula_typeface = "DejaVu Sans"
code_typeface = "DejaVu Sans Mono"

if (image eq "png") {
    zoom = 1.5
    set terminal pngcairo noenhanced size int(zoom * width), int(zoom * height) \
        background rgb paper font typeface.",15" fontscale 0.75 * zoom * type_scale \
        linewidth zoom dashlength 2
    dot = zoom; diamond = dot
}
if (image eq "pdf") {
    set terminal pdfcairo noenhanced size width / 72.0, height / 72.0 background rgb paper \
        font typeface.",15" fontscale 0.75 * type_scale linewidth 2 dashlength 2
    dot = 1.0; diamond = dot
}
if (image eq "svg") {
    # An SVG uses its reader's fonts. gnuplot splits a font at a comma, so commas are entities.
    typeface = "NanumGothic&#44;Arial&#44;Apple SD Gothic Neo&#44;Malgun Gothic&#44;sans-serif"
    formula_typeface = "DejaVu Sans&#44;Verdana&#44;sans-serif"
    code_typeface = "DejaVu Sans Mono&#44;Menlo&#44;Consolas&#44;monospace"
    set terminal svg noenhanced size width, height background rgb paper \
        font typeface.",15" fontscale type_scale
    dot = 2.0 / 3; diamond = 0.75 * dot
}
if (!exists("to_standard_output")) set output name.".".image

# Text and rules are placed in pixels from the top left corner; data is placed by the axes.
px(x) = 1.0 * (inset + x) / width
py(y) = 1 - 1.0 * y / height
regular(size) = sprintf("%s,%g", typeface, size)
bold(size) = sprintf("%s Bold,%g", typeface, size)
formula(size) = sprintf("%s,%g", formula_typeface, size - 1)
bold_formula(size) = sprintf("%s Bold,%g", formula_typeface, 0.85 * size)
code(size) = sprintf("%s,%g", code_typeface, size)

set dashtype 2 (9, 6)
set dashtype 3 (3, 5)
set style fill solid noborder
set errorbars 1.2
set pointintervalbox 0
set clip two
unset key
set multiplot

set label "dfs: line 18 does 24% of the work" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "n + 1 card game · each line\047s share of the work · a shuffled deck that lasts every round, and n coins · n = 30" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

unset border; unset tics; set xrange [0:1]; set yrange [0:1]
set label "7" at screen px(62), py(110) right font code(14) tc rgb muted front
set label "8" at screen px(62), py(134) right font code(14) tc rgb muted front
set label "enum \173 KEEP_FIRST = 1, KEEP_SECOND = 2, CHOICES = 4 \175\073" at screen px(78), py(134) left font code(15) tc rgb ink front
set label "9" at screen px(62), py(158) right font code(14) tc rgb muted front
set label "10" at screen px(62), py(182) right font code(14) tc rgb muted front
set label "typedef struct \173" at screen px(78), py(182) left font code(15) tc rgb ink front
set label "11" at screen px(62), py(206) right font code(14) tc rgb muted front
set label "int coins\073  // at its start" at screen px(114.12), py(206) left font code(15) tc rgb ink front
set label "12" at screen px(62), py(230) right font code(14) tc rgb muted front
set label "int choice\073 // the next one to try" at screen px(114.12), py(230) left font code(15) tc rgb ink front
set label "13" at screen px(62), py(254) right font code(14) tc rgb muted front
set label "int played\073 // the lower card of the pair given up in it, or 0" at screen px(114.12), py(254) left font code(15) tc rgb ink front
set label "14" at screen px(62), py(278) right font code(14) tc rgb muted front
set label "\175 Round\073" at screen px(78), py(278) left font code(15) tc rgb ink front
set label "15" at screen px(62), py(302) right font code(14) tc rgb muted front
set label "16" at screen px(62), py(326) right font code(14) tc rgb muted front
set label "// The lower card of a held pair, or 0. Which pair is given up changes nothing later o…" at screen px(78), py(326) left font code(15) tc rgb ink front
set label "17" at screen px(62), py(350) right font code(14) tc rgb muted front
set label "static int find_pair(const bool *held, int n) \173" at screen px(78), py(350) left font code(15) tc rgb ink front
set object rect from screen px(30), py(362) to screen px(930), py(386) fc rgb "#F6E3E2" fs solid noborder behind
set label "24%" at screen px(922), py(374) right font bold(15) tc rgb ink front
set label "18" at screen px(62), py(374) right font code(14) tc rgb muted front
set label "for (int card = 1\073 card <= n / 2\073 card++)" at screen px(114.12), py(374) left font code(15) tc rgb ink front
set object rect from screen px(30), py(386) to screen px(930), py(410) fc rgb "#F6E5E4" fs solid noborder behind
set label "22%" at screen px(922), py(398) right font bold(15) tc rgb ink front
set label "19" at screen px(62), py(398) right font code(14) tc rgb muted front
set label "if (held[card] && held[n + 1 - card])" at screen px(150.24), py(398) left font code(15) tc rgb ink front
set label "20" at screen px(62), py(422) right font code(14) tc rgb muted front
set label "return card\073" at screen px(186.36), py(422) left font code(15) tc rgb ink front
set label "21" at screen px(62), py(446) right font code(14) tc rgb muted front
set label "return 0\073" at screen px(114.12), py(446) left font code(15) tc rgb ink front
set label "22" at screen px(62), py(470) right font code(14) tc rgb muted front
set label "\175" at screen px(78), py(470) left font code(15) tc rgb ink front
set label "23" at screen px(62), py(494) right font code(14) tc rgb muted front
set label "24" at screen px(62), py(518) right font code(14) tc rgb muted front
set label "int solution(int coin, int cards[], size_t len) \173" at screen px(78), py(518) left font code(15) tc rgb ink front
set label "25" at screen px(62), py(542) right font code(14) tc rgb muted front
set label "int n = (int)len\073" at screen px(114.12), py(542) left font code(15) tc rgb ink front
set label "26" at screen px(62), py(566) right font code(14) tc rgb muted front
set label "bool *held = calloc(len + 1, sizeof(bool))\073" at screen px(114.12), py(566) left font code(15) tc rgb ink front
set label "27" at screen px(62), py(590) right font code(14) tc rgb muted front
set label "for (int i = 0\073 i < n / 3\073 i++)" at screen px(114.12), py(590) left font code(15) tc rgb ink front
set label "28" at screen px(62), py(614) right font code(14) tc rgb muted front
set label "held[cards[i]] = true\073" at screen px(150.24), py(614) left font code(15) tc rgb ink front
set label "29" at screen px(62), py(638) right font code(14) tc rgb muted front
set label "30" at screen px(62), py(662) right font code(14) tc rgb muted front
set label "Round *path = malloc((len / 3 + 1) * sizeof(Round))\073" at screen px(114.12), py(662) left font code(15) tc rgb ink front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(696) left font regular(13) tc rgb muted front
plot 1e40
unset label; unset arrow; unset object
unset multiplot
unset output
