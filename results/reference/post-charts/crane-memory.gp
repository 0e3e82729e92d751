# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-memory"
width = 960; height = 638; inset = 0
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
$data1_tuned << END
6952 1380.47 1368.88 1390.61
END

# bytes median_ns low_ns high_ns
$data2_top_index << END
4520 3792.18 3775.96 3815.87
END

# bytes median_ns low_ns high_ns
$data3_column_stacks << END
8376 4039.36 4018.83 4102.43
END

# bytes median_ns low_ns high_ns
$data4_column_scan << END
4240 13145.4 13074.5 13290.8
END

set label "tuned is fastest, with 6.79 KiB of extra memory\073 column_scan needs 4.14 KiB" at screen px(30), py(37.5) left font bold(24) tc rgb ink front
set label "Crane game · time per call against extra memory, log-log · columns of random heights, random moves ·" at screen px(30), py(69.5) left font regular(16) tc rgb muted front
set label "n = 30, m = 1,000" at screen px(30), py(92.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(900)
set tmargin at screen py(128); set bmargin at screen py(508)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [3.421998e+03:1.037822e+04]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("4 KiB" 4096, "8 KiB" 8192, "6 KiB" 6144)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [1.049493e+03:1.733554e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("10 μs" 10000, "2 μs" 2000, "5 μs" 5000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "tuned" at screen px(620.64), py(461.36) left font bold(15) tc rgb "#A84D80" front
set label "1.38 μs · 6.79 KiB" at screen px(620.64), py(479.36) left font regular(14) tc rgb muted front
set label "top_index" at screen px(308.66), py(324.43) left font bold(15) tc rgb "#0072B2" front
set label "3.79 μs · 4.41 KiB" at screen px(308.66), py(342.43) left font regular(14) tc rgb muted front
set label "column_stacks" at screen px(755.68), py(315.88) left font bold(15) tc rgb "#966700" front
set label "4.04 μs · 8.18 KiB" at screen px(755.68), py(333.88) left font regular(14) tc rgb muted front
set label "column_scan" at screen px(262.32), py(155.99) left font bold(15) tc rgb "#B85100" front
set label "13.1 μs · 4.14 KiB" at screen px(262.32), py(173.99) left font regular(14) tc rgb muted front
set label "peak extra memory of one call" at screen px(498), py(551) center font regular(15) tc rgb muted front
set arrow from screen px(30), py(582) to screen px(52), py(582) nohead lc rgb muted lw 1.6 dt 1 back
set label "interval of the median" at screen px(58), py(582) left font regular(14) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(612) left font regular(13) tc rgb muted front
plot $data1_tuned using ($1 > 0 ? $1 : 3.421998e+03):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#CC79A7", \
     $data1_tuned using ($1 > 0 ? $1 : 3.421998e+03):2 with points pt 13 ps 2.25 * diamond lc rgb "#CC79A7", \
     $data2_top_index using ($1 > 0 ? $1 : 3.421998e+03):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#0072B2", \
     $data2_top_index using ($1 > 0 ? $1 : 3.421998e+03):2 with points pt 5 ps 1.74 * dot lc rgb "#0072B2", \
     $data3_column_stacks using ($1 > 0 ? $1 : 3.421998e+03):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#E69F00", \
     $data3_column_stacks using ($1 > 0 ? $1 : 3.421998e+03):2 with points pt 9 ps 2.17 * dot lc rgb "#E69F00", \
     $data4_column_scan using ($1 > 0 ? $1 : 3.421998e+03):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#D55E00", \
     $data4_column_scan using ($1 > 0 ? $1 : 3.421998e+03):2 with points pt 7 ps 1.96 * dot lc rgb "#D55E00"
unset label; unset arrow; unset object
unset multiplot
unset output
