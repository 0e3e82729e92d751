# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-verdict-greedy_set"
width = 960; height = 614
typeface = "NanumGothic"; type_scale = 1
paper = "#FFFFFF"; ink = "#1F2328"; muted = "#434B56"; faint = "#E4E7EB"

# Run `gnuplot NAME.gp` to write NAME.png into the current folder.
# For another format: gnuplot -e "image = 'svg'" NAME.gp (or 'pdf').
if (!exists("image")) image = "png"
set encoding utf8
formula_typeface = "DejaVu Sans"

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
    set terminal svg noenhanced size width, height background rgb paper \
        font typeface.",15" fontscale type_scale
    dot = 2.0 / 3; diamond = 0.75 * dot
}
if (!exists("to_standard_output")) set output name.".".image

# Text and rules are placed in pixels from the top left corner; data is placed by the axes.
px(x) = 1.0 * x / width
py(y) = 1 - 1.0 * y / height
regular(size) = sprintf("%s,%g", typeface, size)
bold(size) = sprintf("%s Bold,%g", typeface, size)
formula(size) = sprintf("%s,%g", formula_typeface, size - 1)
bold_formula(size) = sprintf("%s Bold,%g", formula_typeface, 0.85 * size)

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
6 917.5 93.05865
12 2069.5 516.2346
18 3830 1351.0557
24 5815 2640.9384
30 8299 4416.20154
36 11052 6700.2228
48 19282 12867.7536
60 28624.5 21264.8061
78 48151 38240.3871
96 70617.5 60687.0144
126 124181 110771.296
156 191902.5 177297.548
198 314005 299101.297
246 482852 480649.208
312 773989 806534.194
390 1239921.5 1309174.94
492 2004919 2164660.83
618 3224150.5 3540994.25
780 5193738 5845099.76
984 8476711 9626899.32
1242 13727147 15855166.1
1560 22259485.5 25813999.1
1968 35903944.5 42380621.3
2478 57994601.5 69233714.4
3126 94535874.5 113452478
3936 152702177 185014581
4962 247447886.5 302270230
END

# size cost growth_class
$data2_n << END
6 917.5 6
12 2069.5 12
18 3830 18
24 5815 24
30 8299 30
36 11052 36
48 19282 48
60 28624.5 60
78 48151 78
96 70617.5 96
126 124181 126
156 191902.5 156
198 314005 198
246 482852 246
312 773989 312
390 1239921.5 390
492 2004919 492
618 3224150.5 618
780 5193738 780
984 8476711 984
1242 13727147 1242
1560 22259485.5 1560
1968 35903944.5 1968
2478 57994601.5 2478
3126 94535874.5 3126
3936 152702177 3936
4962 247447886.5 4962
END

# size cost growth_class
$data3_n_log_n << END
6 917.5 15.509775
12 2069.5 43.01955
18 3830 75.05865
24 5815 110.0391
30 8299 147.206718
36 11052 186.1173
48 19282 268.0782
60 28624.5 354.413436
78 48151 490.261373
96 70617.5 632.1564
126 124181 879.13727
156 191902.5 1136.52275
198 314005 1510.61261
246 482852 1953.85857
312 773989 2585.04549
390 1239921.5 3356.85882
492 2004919 4399.71714
618 3224150.5 5729.76415
780 5193738 7493.71764
984 8476711 9783.43427
1242 13727147 12765.8342
1560 22259485.5 16547.4353
1968 35903944.5 21534.8685
2478 57994601.5 27939.3521
3126 94535874.5 36293.179
3936 152702177 47005.7371
4962 247447886.5 60917.0153
END

set label "greedy_set grows as n² log n: O(n log n) is refuted" at screen px(30), py(38) left font bold_formula(25) tc rgb ink front
set label "n + 1 card game · instructions ÷ growth class, relative to the first size" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "O(n log n) is refuted" at screen px(102), py(110) left font bold_formula(17) tc rgb ink front
set label "no_free_pairs input" at screen px(102), py(133) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(838.085)
set tmargin at screen py(162); set bmargin at screen py(492)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.357790e+00:5.556769e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "1k" 1000, "20" 20, "200" 200, "2k" 2000, "50" 50, "500" 500, "4,962" 4962)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [5.702698e-02:3.999109e+02]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("0.1×" 0.1, "1×" 1, "10×" 10, "100×" 100)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n" at screen px(854.09), py(169.6) left font formula(15) tc rgb muted front
set label "÷ n log n" at screen px(854.09), py(227.66) left font formula(15) tc rgb "#966700" front
set label "the claim" at screen px(854.09), py(245.66) left font regular(14) tc rgb muted front
set label "÷ n² log n" at screen px(854.09), py(463.5) left font formula(15) tc rgb ink front
set label "best fit" at screen px(854.09), py(481.5) left font regular(14) tc rgb muted front
set arrow from screen px(832.93), py(473.86) to screen px(850.09), py(463.5) nohead lc rgb ink lw 0.7 dt 1 back
set label "n (cards)" at screen px(470.04), py(535) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(568) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(588) left font regular(13) tc rgb muted front
plot $data1_n_log_n using 1:($2 / $3 / 9.85937363e+00) with lines lw 2.4 lc rgb ink, \
     $data2_n using 1:($2 / $3 / 1.52916667e+02) with lines lw 1.1 lc rgb muted, \
     $data3_n_log_n using 1:($2 / $3 / 5.91562418e+01) with linespoints lw 3 pt 9 ps 0.975 * dot lc rgb "#E69F00"
unset label; unset arrow; unset object
unset multiplot
unset output
