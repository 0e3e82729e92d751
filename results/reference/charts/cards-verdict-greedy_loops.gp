# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-verdict-greedy_loops"
width = 960; height = 611; inset = 0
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
$data1_n << END
6 541 216
12 1332 1728
18 2454 5832
24 4376 13824
30 7346 27000
36 11153 46656
48 21884 110592
60 39007 216000
78 77118 474552
96 134464 884736
126 285623 2000376
156 526958 3796416
198 1060250 7762392
246 1971842 14886936
312 3959490 30371328
390 7535964 59319000
492 14901145 119095488
618 29201757 236029032
780 58284163 474552000
END

# size cost growth_class
$data2_n_1_5 << END
6 541 14.6969385
12 1332 41.5692194
18 2454 76.3675324
24 4376 117.575508
30 7346 164.316767
36 11153 216
48 21884 332.553755
60 39007 464.758002
78 77118 688.877348
96 134464 940.604061
126 285623 1414.34649
156 526958 1948.43938
198 1060250 2786.10696
246 1971842 3858.35924
312 3959490 5511.01878
390 7535964 7701.88289
492 14901145 10913.0879
618 29201757 15363.2364
780 58284163 21784.2145
END

# size cost growth_class
$data3_n << END
6 541 36
12 1332 144
18 2454 324
24 4376 576
30 7346 900
36 11153 1296
48 21884 2304
60 39007 3600
78 77118 6084
96 134464 9216
126 285623 15876
156 526958 24336
198 1060250 39204
246 1971842 60516
312 3959490 97344
390 7535964 152100
492 14901145 242064
618 29201757 381924
780 58284163 608400
END

set label "greedy_loops: O(n²) is refuted on the pattern no_free_pairs\073 the cost grows like n³" at screen px(30), py(36.5) left font bold_formula(22) tc rgb ink front
set label "n + 1 card game · instructions ÷ growth class, relative to the first size" at screen px(30), py(67.5) left font regular(16) tc rgb muted front
set label "Along n: grows as n³" at screen px(102), py(107) left font bold_formula(17) tc rgb ink front
set label "no_free_pairs input" at screen px(102), py(130) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(852.26)
set tmargin at screen py(159); set bmargin at screen py(489)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.536337e+00:8.453242e+02]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "780" 780)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [3.669575e-02:3.407486e+01]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("0.1×" 0.1, "1×" 1, "10×" 10, "0.3×" 0.3, "3×" 3, "30×" 30)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n^1.5" at screen px(770.45), py(176.28) left font formula(15) tc rgb muted front
set label "÷ n²" at screen px(868.26), py(239.94) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(868.26), py(257.94) left font regular(14) tc rgb muted front
set label "÷ n³" at screen px(868.26), py(460.5) left font formula(15) tc rgb ink front
set label "best fit" at screen px(868.26), py(478.5) left font regular(14) tc rgb muted front
set arrow from screen px(847.11), py(470.86) to screen px(864.26), py(460.5) nohead lc rgb ink lw 0.7 dt 1 back
set label "n (cards)" at screen px(477.13), py(532) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(565) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(585) left font regular(13) tc rgb muted front
plot $data1_n using 1:($2 / $3 / 2.50462963e+00) with lines lw 2.4 lc rgb ink, \
     $data2_n_1_5 using 1:($2 / $3 / 3.68103875e+01) with lines lw 1.1 lc rgb muted, \
     $data3_n using 1:($2 / $3 / 1.50277778e+01) with linespoints lw 3 pt 5 ps 0.78 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object
unset multiplot
unset output
