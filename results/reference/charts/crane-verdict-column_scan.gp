# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-verdict-column_scan"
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
5 450 58.0482024
8 797 192
13 1846 625.374312
20 3774 1728.77124
32 8937 5120
51 21798 14753.9783
81 53863 41595.7559
128 133101 114688
203 332630 315880.828
323 839185 869622.94
512 2104171 2359296
813 5298703 6389661.05
1290 13330132 17195403.8
2048 33581819 46137344
END

# size cost growth_class
$data2_n_1_5 << END
5 450 11.1803399
8 797 22.627417
13 1846 46.8721666
20 3774 89.4427191
32 8937 181.019336
51 21798 364.21285
81 53863 729
128 133101 1448.15469
203 332630 2892.30479
323 839185 5805.02084
512 2104171 11585.2375
813 5298703 23181.1949
1290 13330132 46332.3753
2048 33581819 92681.9
END

# size cost growth_class
$data3_n << END
5 450 25
8 797 64
13 1846 169
20 3774 400
32 8937 1024
51 21798 2601
81 53863 6561
128 133101 16384
203 332630 41209
323 839185 104329
512 2104171 262144
813 5298703 660969
1290 13330132 1664100
2048 33581819 4194304
END

# size cost growth_class
$data4_n_log_n << END
8 950 24
13 1360 48.1057163
20 1930 86.4385619
32 2890 160
51 4410 289.293692
81 6815 513.52785
128 10575 896
203 16575 1556.06319
323 26176 2692.33108
512 41295 4608
813 65375 7859.36168
1290 103535 13329.7704
2048 164175 22528
3251 260415 37928.3372
END

# size cost growth_class
$data5_n << END
8 950 2.82842712
13 1360 3.60555128
20 1930 4.47213595
32 2890 5.65685425
51 4410 7.14142843
81 6815 9
128 10575 11.3137085
203 16575 14.2478068
323 26176 17.9722008
512 41295 22.627417
813 65375 28.5131549
1290 103535 35.91657
2048 164175 45.254834
3251 260415 57.0175412
END

# size cost growth_class
$data6_n << END
8 950 8
13 1360 13
20 1930 20
32 2890 32
51 4410 51
81 6815 81
128 10575 128
203 16575 203
323 26176 323
512 41295 512
813 65375 813
1290 103535 1290
2048 164175 2048
3251 260415 3251
END

set label "column_scan with m = n: O(n²) holds and is tight\073" at screen px(30), py(38) left font bold_formula(25) tc rgb ink front
set label "the cost grows like n·m, which here is n²" at screen px(30), py(70) left font bold_formula(25) tc rgb ink front
set label "Crane game · instructions ÷ growth class, relative to the first size" at screen px(30), py(102.5) left font regular(16) tc rgb muted front
set label "Along n: grows as n²" at screen px(102), py(142) left font bold_formula(17) tc rgb ink front
set label "m = n · sparse input" at screen px(102), py(165) left font regular(15) tc rgb muted front
set label "Along n: grows as n" at screen px(528), py(142) left font bold_formula(17) tc rgb ink front
set label "m = 10 · sparse input" at screen px(528), py(165) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(412.085)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [3.885018e+00:2.635766e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "30" 30, "300" 300, "2,048" 2048)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [9.418501e-02:4.722697e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("0.1×" 0.1, "1×" 1, "0.2×" 0.2, "2×" 2, "0.5×" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n^1.5" at screen px(346.28), py(211.28) left font formula(15) tc rgb muted front
set label "÷ n²" at screen px(428.08), py(393.14) left font formula(15) tc rgb "#B85100" front
set label "the claim" at screen px(428.08), py(411.14) left font regular(14) tc rgb muted front
set label "÷ n² log n" at screen px(428.08), py(514.5) left font formula(15) tc rgb muted front
set arrow from screen px(406.48), py(521.17) to screen px(424.08), py(514.5) nohead lc rgb muted lw 0.7 dt 1 back
set label "n (board side)" at screen px(257.04), py(567) center font regular(15) tc rgb muted front
plot $data1_n_log_n using 1:($2 / $3 / 7.75217805e+00) with lines lw 1.1 lc rgb muted, \
     $data2_n_1_5 using 1:($2 / $3 / 4.02492236e+01) with lines lw 1.1 lc rgb muted, \
     $data3_n using 1:($2 / $3 / 1.80000000e+01) with linespoints lw 3 pt 7 ps 1.35 * dot lc rgb "#D55E00"
unset label; unset arrow; unset object

set lmargin at screen px(528); set rmargin at screen px(845.173)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [6.256084e+00:4.157233e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "1k" 1000, "30" 30, "300" 300, "3,251" 3251)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [9.418501e-02:4.722697e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("" 0.1, "" 1, "" 0.2, "" 2, "" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ √n" at screen px(736.77), py(211.28) left font formula(15) tc rgb muted front
set label "÷ n" at screen px(861.17), py(358.04) left font formula(15) tc rgb "#B85100" front
set label "best fit" at screen px(861.17), py(376.04) left font regular(14) tc rgb muted front
set label "÷ n log n" at screen px(861.17), py(472.52) left font formula(15) tc rgb muted front
set label "n (board side)" at screen px(686.59), py(567) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(600) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(620) left font regular(13) tc rgb muted front
plot $data4_n_log_n using 1:($2 / $3 / 3.95833333e+01) with lines lw 1.1 lc rgb muted, \
     $data5_n using 1:($2 / $3 / 3.35875721e+02) with lines lw 1.1 lc rgb muted, \
     $data6_n using 1:($2 / $3 / 1.18750000e+02) with linespoints lw 3 pt 7 ps 1.35 * dot lc rgb "#D55E00"
unset label; unset arrow; unset object
unset multiplot
unset output
