# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-verdict-greedy_set"
width = 960; height = 646; inset = 0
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

# size cost growth_class
$data1_n_log_n << END
6 927 93.05865
18 3892 1351.0557
30 8237 4416.20154
48 18739 12867.7536
78 48270 38240.3871
126 125065 110771.296
198 314406 299101.297
312 775896 806534.194
492 1980786 2164660.83
780 5190171 5845099.76
1242 13727124 15855166.1
1968 35724819 42380621.3
3126 94330279 113452478
4962 246905958 302270230
END

# size cost growth_class
$data2_n << END
6 927 6
18 3892 18
30 8237 30
48 18739 48
78 48270 78
126 125065 126
198 314406 198
312 775896 312
492 1980786 492
780 5190171 780
1242 13727124 1242
1968 35724819 1968
3126 94330279 3126
4962 246905958 4962
END

# size cost growth_class
$data3_n_log_n << END
6 927 15.509775
18 3892 75.05865
30 8237 147.206718
48 18739 268.0782
78 48270 490.261373
126 125065 879.13727
198 314406 1510.61261
312 775896 2585.04549
492 1980786 4399.71714
780 5190171 7493.71764
1242 13727124 12765.8342
1968 35724819 21534.8685
3126 94330279 36293.179
4962 246905958 60917.0153
END

set label "greedy_set: O(n log n) is refuted on the pattern no_free_pairs\073" at screen px(30), py(38) left font bold_formula(25) tc rgb ink front
set label "the cost grows like n² log n" at screen px(30), py(70) left font bold_formula(25) tc rgb ink front
set label "n + 1 card game · instructions ÷ growth class, relative to the first size" at screen px(30), py(102.5) left font regular(16) tc rgb muted front
set label "Along n: grows as n² log n" at screen px(102), py(142) left font bold_formula(17) tc rgb ink front
set label "no_free_pairs input" at screen px(102), py(165) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(838.085)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.357790e+00:5.556769e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "1k" 1000, "20" 20, "200" 200, "2k" 2000, "50" 50, "500" 500, "4,962" 4962)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [5.631895e-02:3.949457e+02]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("0.1×" 0.1, "1×" 1, "10×" 10, "100×" 100)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n" at screen px(854.09), py(201.6) left font formula(15) tc rgb muted front
set label "÷ n log n" at screen px(854.09), py(259.66) left font formula(15) tc rgb "#966700" front
set label "the claim" at screen px(854.09), py(277.66) left font regular(14) tc rgb muted front
set label "÷ n² log n" at screen px(854.09), py(495.5) left font formula(15) tc rgb ink front
set label "best fit" at screen px(854.09), py(513.5) left font regular(14) tc rgb muted front
set arrow from screen px(832.93), py(505.86) to screen px(850.09), py(495.5) nohead lc rgb ink lw 0.7 dt 1 back
set label "n (cards)" at screen px(470.04), py(567) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(600) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(620) left font regular(13) tc rgb muted front
plot $data1_n_log_n using 1:($2 / $3 / 9.96145979e+00) with lines lw 2.4 lc rgb ink, \
     $data2_n using 1:($2 / $3 / 1.54500000e+02) with lines lw 1.1 lc rgb muted, \
     $data3_n_log_n using 1:($2 / $3 / 5.97687587e+01) with linespoints lw 3 pt 9 ps 1.5 * dot lc rgb "#E69F00"
unset label; unset arrow; unset object
unset multiplot
unset output
