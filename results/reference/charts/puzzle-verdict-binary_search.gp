# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-verdict-binary_search"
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
738 212552 66990.3398
1172 337614 121809.555
1860 535744 219411.568
2953 850822 392435.958
4688 1350513 697162.3
7441 2143233 1230834.74
11812 3402438 2161665.15
18750 5400953 3777876.63
29764 8572908 6573607.6
47247 13607970 11392044
75000 21601296 19669887.4
119055 34290645 33847620.1
188988 54428483 58062501.5
300000 86398801 99313073.2
END

# size cost growth_class
$data2_n << END
738 212552 738
1172 337614 1172
1860 535744 1860
2953 850822 2953
4688 1350513 4688
7441 2143233 7441
11812 3402438 11812
18750 5400953 18750
29764 8572908 29764
47247 13607970 47247
75000 21601296 75000
119055 34290645 119055
188988 54428483 188988
300000 86398801 300000
END

# size cost growth_class
$data3_n_log_n << END
738 212552 7031.27803
1172 337614 11948.255
1860 535744 20201.6216
2953 850822 34042.0825
4688 1350513 57169.0201
7441 2143233 95700.7905
11812 3402438 159792.33
18750 5400953 266148.806
29764 8572908 442331.162
47247 13607970 733648.35
75000 21601296 1214595.22
119055 34290645 2007418.34
188988 54428483 3312569.4
300000 86398801 5458380.89
END

# size cost growth_class
$data4_n_log_n << END
738 99430 66990.3398
1172 177172 121809.555
1860 313638 219411.568
2953 498453 392435.958
4688 871735 697162.3
7441 1509223 1230834.74
11812 2398018 2161665.15
18750 4123754 3777876.63
29764 7052081 6573607.6
47247 11196868 11392044
75000 19048642 19669887.4
119055 32265451 33847620.1
188988 51223320 58062501.5
300000 86398801 99313073.2
END

# size cost growth_class
$data5_n << END
738 99430 738
1172 177172 1172
1860 313638 1860
2953 498453 2953
4688 871735 4688
7441 1509223 7441
11812 2398018 11812
18750 4123754 18750
29764 7052081 29764
47247 11196868 47247
75000 19048642 75000
119055 32265451 119055
188988 51223320 188988
300000 86398801 300000
END

# size cost growth_class
$data6_n_log_n << END
738 99430 7031.27803
1172 177172 11948.255
1860 313638 20201.6216
2953 498453 34042.0825
4688 871735 57169.0201
7441 1509223 95700.7905
11812 2398018 159792.33
18750 4123754 266148.806
29764 7052081 442331.162
47247 11196868 733648.35
75000 19048642 1214595.22
119055 32265451 2007418.34
188988 51223320 3312569.4
300000 86398801 5458380.89
END

set label "binary_search: the cost grows like n log d\073" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "O(n log n) is loose with d = 100,000, tight with d = n/3" at screen px(30), py(70) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · instructions ÷ growth class, relative to the first size" at screen px(30), py(102.5) left font regular(16) tc rgb muted front
set label "Along n: grows as n" at screen px(102), py(142) left font bold_formula(17) tc rgb ink front
set label "d = 100,000 · low_answer input" at screen px(102), py(165) left font regular(15) tc rgb muted front
set label "Along n: grows as n log n" at screen px(528), py(142) left font bold_formula(17) tc rgb ink front
set label "d = n/3 · low_answer input" at screen px(528), py(165) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(412.085)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.736112e+02:3.859757e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("1k" 1000, "10k" 10000, "100k" 100000, "3k" 3000, "30k" 30000, "300k" 300000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [2.492889e-01:2.351098e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("1×" 1, "2×" 2, "0.5×" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n" at screen px(428.08), py(319.72) left font formula(15) tc rgb ink front
set label "best fit" at screen px(428.08), py(337.72) left font regular(14) tc rgb muted front
set label "÷ n log n" at screen px(428.08), py(414.86) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(428.08), py(432.86) left font regular(14) tc rgb muted front
set label "÷ n log² n" at screen px(428.08), py(510) left font formula(15) tc rgb muted front
set label "n (puzzles)" at screen px(257.04), py(567) center font regular(15) tc rgb muted front
plot $data1_n_log_n using 1:($2 / $3 / 3.17287538e+00) with lines lw 1.1 lc rgb muted, \
     $data2_n using 1:($2 / $3 / 2.88010840e+02) with lines lw 2.4 lc rgb ink, \
     $data3_n_log_n using 1:($2 / $3 / 3.02294973e+01) with linespoints lw 3 pt 5 ps 1.2 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object

set lmargin at screen px(528); set rmargin at screen px(838.085)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.736112e+02:3.859757e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("1k" 1000, "10k" 10000, "100k" 100000, "3k" 3000, "30k" 30000, "300k" 300000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [2.492889e-01:2.351098e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("" 1, "" 2, "" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n" at screen px(854.09), py(208) left font formula(15) tc rgb muted front
set label "÷ n log n" at screen px(854.09), py(303.14) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(854.09), py(321.14) left font regular(14) tc rgb muted front
set label "÷ n log² n" at screen px(854.09), py(398.28) left font formula(15) tc rgb muted front
set label "n (puzzles)" at screen px(683.04), py(567) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(600) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(620) left font regular(13) tc rgb muted front
plot $data4_n_log_n using 1:($2 / $3 / 1.48424385e+00) with lines lw 1.1 lc rgb muted, \
     $data5_n using 1:($2 / $3 / 1.34728997e+02) with lines lw 1.1 lc rgb muted, \
     $data6_n_log_n using 1:($2 / $3 / 1.41410992e+01) with linespoints lw 3 pt 5 ps 1.2 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object
unset multiplot
unset output
