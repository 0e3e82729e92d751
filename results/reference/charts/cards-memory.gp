# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-memory"
width = 960; height = 636; inset = 0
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

# bytes median_ns low_ns high_ns
$data1_pair_counts << END
1264 840.459 835.21 846.554
END

# bytes median_ns low_ns high_ns
$data2_greedy_set << END
40144 523907 512741 533710
END

# bytes median_ns low_ns high_ns
$data3_greedy_loops << END
4304 2.2046e+06 2.17794e+06 2.26127e+06
END

set label "pair_counts is fastest, and none shown needs less memory" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "n + 1 card game · time per call against extra memory, log-log · random input · n = 996" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(900)
set tmargin at screen py(106); set bmargin at screen py(486)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [8.778434e+02:5.780304e+04]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("1 KiB" 1024, "4 KiB" 4096, "16 KiB" 16384, "2 KiB" 2048, "8 KiB" 8192, "32 KiB" 32768)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [3.315796e+02:5.695886e+06]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "pair_counts" at screen px(177), py(440.26) left font bold(15) tc rgb "#A84D80" front
set label "840 ns · 1.23 KiB" at screen px(177), py(458.26) left font regular(14) tc rgb muted front
set label "greedy_set" at screen px(819), py(189.49) right font bold(15) tc rgb "#966700" front
set label "524 μs · 39.2 KiB" at screen px(819), py(207.49) right font regular(14) tc rgb muted front
set label "greedy_loops" at screen px(412.26), py(133.49) left font bold(15) tc rgb "#0072B2" front
set label "2.2 ms · 4.2 KiB" at screen px(412.26), py(151.49) left font regular(14) tc rgb muted front
set label "peak extra memory of one call" at screen px(498), py(529) center font regular(15) tc rgb muted front
set arrow from screen px(30), py(560) to screen px(52), py(560) nohead lc rgb muted lw 1.6 dt 1 back
set label "interval of the median" at screen px(58), py(560) left font regular(14) tc rgb muted front
set label "Not shown: dfs (timed out after 10 s)." at screen px(30), py(590) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(610) left font regular(13) tc rgb muted front
plot $data1_pair_counts using ($1 > 0 ? $1 : 8.778434e+02):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#CC79A7", \
     $data1_pair_counts using ($1 > 0 ? $1 : 8.778434e+02):2 with points pt 13 ps 2.25 * diamond lc rgb "#CC79A7", \
     $data2_greedy_set using ($1 > 0 ? $1 : 8.778434e+02):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#E69F00", \
     $data2_greedy_set using ($1 > 0 ? $1 : 8.778434e+02):2 with points pt 9 ps 2.17 * dot lc rgb "#E69F00", \
     $data3_greedy_loops using ($1 > 0 ? $1 : 8.778434e+02):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#0072B2", \
     $data3_greedy_loops using ($1 > 0 ? $1 : 8.778434e+02):2 with points pt 5 ps 1.74 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object
unset multiplot
unset output
