# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-verdict-column_scan"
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
5 451.5 58.0482024
6 552 93.05865
8 793.5 192
10 1111.5 332.192809
13 1845 625.374312
16 2432 1024
20 3768 1728.77124
25 5650.5 2902.41012
32 8936.5 5120
40 13639 8515.08495
51 21804.5 14753.9783
64 33919.5 24576
81 53862.5 41595.7559
102 84880.5 69419.9133
128 133092 114688
161 209790.5 190024.696
203 332633 315880.828
256 527956 524288
323 839197.5 869622.94
406 1324334 1428359.31
512 2104185.5 2359296
645 3336951 3882825.95
813 5298735.5 6389661.05
1024 8402400.5 10485760
END

# size cost growth_class
$data2_n_1_5 << END
5 451.5 11.1803399
6 552 14.6969385
8 793.5 22.627417
10 1111.5 31.6227766
13 1845 46.8721666
16 2432 64
20 3768 89.4427191
25 5650.5 125
32 8936.5 181.019336
40 13639 252.982213
51 21804.5 364.21285
64 33919.5 512
81 53862.5 729
102 84880.5 1030.1495
128 133092 1448.15469
161 209790.5 2042.86098
203 332633 2892.30479
256 527956 4096
323 839197.5 5805.02084
406 1324334 8180.67332
512 2104185.5 11585.2375
645 3336951 16380.9684
813 5298735.5 23181.1949
1024 8402400.5 32768
END

# size cost growth_class
$data3_n << END
5 451.5 25
6 552 36
8 793.5 64
10 1111.5 100
13 1845 169
16 2432 256
20 3768 400
25 5650.5 625
32 8936.5 1024
40 13639 1600
51 21804.5 2601
64 33919.5 4096
81 53862.5 6561
102 84880.5 10404
128 133092 16384
161 209790.5 25921
203 332633 41209
256 527956 65536
323 839197.5 104329
406 1324334 164836
512 2104185.5 262144
645 3336951 416025
813 5298735.5 660969
1024 8402400.5 1048576
END

# size cost growth_class
$data4_n_log_n << END
5 706.5 11.6096405
6 789 15.509775
8 946.5 24
10 1111.5 33.2192809
13 1359 48.1057163
16 1596.5 64
20 1921.5 86.4385619
25 2324 116.096405
32 2887 160
40 3526.5 212.877124
51 4411.5 289.293692
64 5446.5 384
81 6814 513.52785
102 8494 680.587385
128 10574 896
161 13209 1180.27762
203 16574 1556.06319
256 20811.5 2048
323 26174.5 2692.33108
406 32814 3518.12638
512 41294 4608
645 51934 6019.8852
813 65374 7859.36168
1024 82254 10240
END

# size cost growth_class
$data5_n << END
5 706.5 2.23606798
6 789 2.44948974
8 946.5 2.82842712
10 1111.5 3.16227766
13 1359 3.60555128
16 1596.5 4
20 1921.5 4.47213595
25 2324 5
32 2887 5.65685425
40 3526.5 6.32455532
51 4411.5 7.14142843
64 5446.5 8
81 6814 9
102 8494 10.0995049
128 10574 11.3137085
161 13209 12.6885775
203 16574 14.2478068
256 20811.5 16
323 26174.5 17.9722008
406 32814 20.1494417
512 41294 22.627417
645 51934 25.3968502
813 65374 28.5131549
1024 82254 32
END

# size cost growth_class
$data6_n << END
5 706.5 5
6 789 6
8 946.5 8
10 1111.5 10
13 1359 13
16 1596.5 16
20 1921.5 20
25 2324 25
32 2887 32
40 3526.5 40
51 4411.5 51
64 5446.5 64
81 6814 81
102 8494 102
128 10574 128
161 13209 161
203 16574 203
256 20811.5 256
323 26174.5 323
406 32814 406
512 41294 512
645 51934 645
813 65374 813
1024 82254 1024
END

set label "column_scan grows as n·m: O(n²) is tight with m = n" at screen px(30), py(38) left font bold_formula(25) tc rgb ink front
set label "Crane game · instructions ÷ growth class, relative to the first size" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "O(n²) is tight" at screen px(102), py(110) left font bold_formula(17) tc rgb ink front
set label "m = n · sparse input" at screen px(102), py(133) left font regular(15) tc rgb muted front
set label "Along n: grows as n" at screen px(528), py(110) left font bold_formula(17) tc rgb ink front
set label "m = 10 · sparse input" at screen px(528), py(133) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(412.085)
set tmargin at screen py(162); set bmargin at screen py(492)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [3.999631e+00:1.280118e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "30" 30, "300" 300, "1,024" 1024)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [9.393887e-02:4.723244e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("0.1×" 0.1, "1×" 1, "0.2×" 0.2, "2×" 2, "0.5×" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n^1.5" at screen px(368.12), py(200.5) center font formula(15) tc rgb muted front
set arrow from screen px(368.12), py(170) to screen px(368.12), py(189) nohead lc rgb muted lw 0.7 dt 1 back
set label "÷ n²" at screen px(428.08), py(361.23) left font formula(15) tc rgb "#B85100" front
set label "the claim" at screen px(428.08), py(379.23) left font regular(14) tc rgb muted front
set label "÷ n² log n" at screen px(428.08), py(482.5) left font formula(15) tc rgb muted front
set label "n (board side)" at screen px(257.04), py(535) center font regular(15) tc rgb muted front
plot $data1_n_log_n using 1:($2 / $3 / 7.77801864e+00) with lines lw 1.1 lc rgb muted, \
     $data2_n_1_5 using 1:($2 / $3 / 4.03833877e+01) with lines lw 1.1 lc rgb muted, \
     $data3_n using 1:($2 / $3 / 1.80600000e+01) with linespoints lw 3 pt 7 ps 0.878 * dot lc rgb "#D55E00"
unset label; unset arrow; unset object

set lmargin at screen px(528); set rmargin at screen px(845.173)
set tmargin at screen py(162); set bmargin at screen py(492)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [4.021275e+00:1.273228e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "30" 30, "300" 300, "1,024" 1024)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [9.393887e-02:4.723244e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("" 0.1, "" 1, "" 0.2, "" 2, "" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ √n" at screen px(780.14), py(179.28) left font formula(15) tc rgb muted front
set label "÷ n" at screen px(861.17), py(340.35) left font formula(15) tc rgb "#B85100" front
set label "best fit" at screen px(861.17), py(358.35) left font regular(14) tc rgb muted front
set label "÷ n log n" at screen px(861.17), py(463.35) left font formula(15) tc rgb muted front
set label "n (board side)" at screen px(686.59), py(535) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(568) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(588) left font regular(13) tc rgb muted front
plot $data4_n_log_n using 1:($2 / $3 / 6.08545977e+01) with lines lw 1.1 lc rgb muted, \
     $data5_n using 1:($2 / $3 / 3.15956405e+02) with lines lw 1.1 lc rgb muted, \
     $data6_n using 1:($2 / $3 / 1.41300000e+02) with linespoints lw 3 pt 7 ps 0.878 * dot lc rgb "#D55E00"
unset label; unset arrow; unset object
unset multiplot
unset output
