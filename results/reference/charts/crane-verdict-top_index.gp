# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-verdict-top_index"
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
5 776 58.0482024
8 1110 192
13 2115 625.374312
20 3862 1728.77124
32 8537 5120
51 19989 14753.9783
81 48353 41595.7559
128 118247 114688
203 293614 315880.828
323 738128 869622.94
512 1847026 2359296
813 4645464 6389661.05
1290 11678277 17195403.8
2048 29406861 46137344
END

# size cost growth_class
$data2_n_1_5 << END
5 776 11.1803399
8 1110 22.627417
13 2115 46.8721666
20 3862 89.4427191
32 8537 181.019336
51 19989 364.21285
81 48353 729
128 118247 1448.15469
203 293614 2892.30479
323 738128 5805.02084
512 1847026 11585.2375
813 4645464 23181.1949
1290 11678277 46332.3753
2048 29406861 92681.9
END

# size cost growth_class
$data3_n << END
5 776 25
8 1110 64
13 2115 169
20 3862 400
32 8537 1024
51 19989 2601
81 48353 6561
128 118247 16384
203 293614 41209
323 738128 104329
512 1847026 262144
813 4645464 660969
1290 11678277 1664100
2048 29406861 4194304
END

# size cost growth_class
$data4_n_log_n << END
5 837 58.0482024
8 1141 192
13 1929 625.374312
20 3606 1728.77124
32 8044 5120
51 19185 14753.9783
81 47073 41595.7559
128 116086 114688
203 290291 315880.828
323 732787 869622.94
512 1838519 2359296
813 4631925 6389661.05
1290 11656437 17195403.8
2048 29371996 46137344
END

# size cost growth_class
$data5_n_1_5 << END
5 837 11.1803399
8 1141 22.627417
13 1929 46.8721666
20 3606 89.4427191
32 8044 181.019336
51 19185 364.21285
81 47073 729
128 116086 1448.15469
203 290291 2892.30479
323 732787 5805.02084
512 1838519 11585.2375
813 4631925 23181.1949
1290 11656437 46332.3753
2048 29371996 92681.9
END

# size cost growth_class
$data6_n << END
5 837 25
8 1141 64
13 1929 169
20 3606 400
32 8044 1024
51 19185 2601
81 47073 6561
128 116086 16384
203 290291 41209
323 732787 104329
512 1838519 262144
813 4631925 660969
1290 11656437 1664100
2048 29371996 4194304
END

set label "top_index with m = n: O(n²) holds and is tight\073" at screen px(30), py(38) left font bold_formula(25) tc rgb ink front
set label "the cost grows like n² + m, which here is n²" at screen px(30), py(70) left font bold_formula(25) tc rgb ink front
set label "Crane game · instructions ÷ growth class, relative to the first size" at screen px(30), py(102.5) left font regular(16) tc rgb muted front
set label "Along n: grows as n²" at screen px(102), py(142) left font bold_formula(17) tc rgb ink front
set label "m = n · sparse input" at screen px(102), py(165) left font regular(15) tc rgb muted front
set label "Along n: grows as n²" at screen px(528), py(142) left font bold_formula(17) tc rgb ink front
set label "m = 10 · sparse input" at screen px(528), py(165) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(412.085)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [3.885018e+00:2.635766e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "30" 30, "300" 300, "2,048" 2048)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [4.276687e-02:4.890809e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("0.1×" 0.1, "1×" 1, "0.2×" 0.2, "2×" 2, "0.05×" 0.05, "0.5×" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n^1.5" at screen px(428.08), py(198.7) left font formula(15) tc rgb muted front
set label "÷ n²" at screen px(428.08), py(408.12) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(428.08), py(426.12) left font regular(14) tc rgb muted front
set label "÷ n² log n" at screen px(428.08), py(514.5) left font formula(15) tc rgb muted front
set label "n (board side)" at screen px(257.04), py(567) center font regular(15) tc rgb muted front
plot $data1_n_log_n using 1:($2 / $3 / 1.33682004e+01) with lines lw 1.1 lc rgb muted, \
     $data2_n_1_5 using 1:($2 / $3 / 6.94075500e+01) with lines lw 1.1 lc rgb muted, \
     $data3_n using 1:($2 / $3 / 3.10400000e+01) with linespoints lw 3 pt 5 ps 1.2 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object

set lmargin at screen px(528); set rmargin at screen px(838.085)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [3.885018e+00:2.635766e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "30" 30, "300" 300, "2,048" 2048)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [4.276687e-02:4.890809e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("" 0.1, "" 1, "" 0.2, "" 2, "" 0.05, "" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n^1.5" at screen px(854.09), py(204.05) left font formula(15) tc rgb muted front
set label "÷ n²" at screen px(854.09), py(413.47) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(854.09), py(431.47) left font regular(14) tc rgb muted front
set label "÷ n² log n" at screen px(854.09), py(514.5) left font formula(15) tc rgb muted front
set arrow from screen px(833.74), py(519.46) to screen px(850.09), py(514.5) nohead lc rgb muted lw 0.7 dt 1 back
set label "n (board side)" at screen px(683.04), py(567) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(600) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(620) left font regular(13) tc rgb muted front
plot $data4_n_log_n using 1:($2 / $3 / 1.44190512e+01) with lines lw 1.1 lc rgb muted, \
     $data5_n_1_5 using 1:($2 / $3 / 7.48635559e+01) with lines lw 1.1 lc rgb muted, \
     $data6_n using 1:($2 / $3 / 3.34800000e+01) with linespoints lw 3 pt 5 ps 1.2 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object
unset multiplot
unset output
