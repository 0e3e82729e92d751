# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-verdict-top_index"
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
5 777.5 58.0482024
6 878 93.05865
8 1100.5 192
10 1410.5 332.192809
13 2111 625.374312
16 2623 1024
20 3847 1728.77124
25 5568.5 2902.41012
32 8533 5120
40 12718 8515.08495
51 20001.5 14753.9783
64 30715.5 24576
81 48349 41595.7559
102 75709.5 69419.9133
128 118226.5 114688
161 185697 190024.696
203 293615.5 315880.828
256 465119.5 524288
323 738157 869622.94
406 1163534 1428359.31
512 1847055 2359296
645 2927125.5 3882825.95
813 4645537 6389661.05
1024 7363578 10485760
END

# size cost growth_class
$data2_n_1_5 << END
5 777.5 11.1803399
6 878 14.6969385
8 1100.5 22.627417
10 1410.5 31.6227766
13 2111 46.8721666
16 2623 64
20 3847 89.4427191
25 5568.5 125
32 8533 181.019336
40 12718 252.982213
51 20001.5 364.21285
64 30715.5 512
81 48349 729
102 75709.5 1030.1495
128 118226.5 1448.15469
161 185697 2042.86098
203 293615.5 2892.30479
256 465119.5 4096
323 738157 5805.02084
406 1163534 8180.67332
512 1847055 11585.2375
645 2927125.5 16380.9684
813 4645537 23181.1949
1024 7363578 32768
END

# size cost growth_class
$data3_n << END
5 777.5 25
6 878 36
8 1100.5 64
10 1410.5 100
13 2111 169
16 2623 256
20 3847 400
25 5568.5 625
32 8533 1024
40 12718 1600
51 20001.5 2601
64 30715.5 4096
81 48349 6561
102 75709.5 10404
128 118226.5 16384
161 185697 25921
203 293615.5 41209
256 465119.5 65536
323 738157 104329
406 1163534 164836
512 1847055 262144
645 2927125.5 416025
813 4645537 660969
1024 7363578 1048576
END

# size cost growth_class
$data4_n_log_n << END
5 838.5 58.0482024
6 929 93.05865
8 1131.5 192
10 1410.5 332.192809
13 1925 625.374312
16 2546.5 1024
20 3585.5 1728.77124
25 5191 2902.41012
32 8034.5 5120
40 12106.5 8515.08495
51 19186.5 14753.9783
64 29704.5 24576
81 47069 41595.7559
102 74082 69419.9133
128 116082 114688
161 183036 190024.696
203 290287 315880.828
256 460863.5 524288
323 732783 869622.94
406 1156780 1428359.31
512 1838515 2359296
645 2916403 3882825.95
813 4631921 6389661.05
1024 7346323 10485760
END

# size cost growth_class
$data5_n_1_5 << END
5 838.5 11.1803399
6 929 14.6969385
8 1131.5 22.627417
10 1410.5 31.6227766
13 1925 46.8721666
16 2546.5 64
20 3585.5 89.4427191
25 5191 125
32 8034.5 181.019336
40 12106.5 252.982213
51 19186.5 364.21285
64 29704.5 512
81 47069 729
102 74082 1030.1495
128 116082 1448.15469
161 183036 2042.86098
203 290287 2892.30479
256 460863.5 4096
323 732783 5805.02084
406 1156780 8180.67332
512 1838515 11585.2375
645 2916403 16380.9684
813 4631921 23181.1949
1024 7346323 32768
END

# size cost growth_class
$data6_n << END
5 838.5 25
6 929 36
8 1131.5 64
10 1410.5 100
13 1925 169
16 2546.5 256
20 3585.5 400
25 5191 625
32 8034.5 1024
40 12106.5 1600
51 19186.5 2601
64 29704.5 4096
81 47069 6561
102 74082 10404
128 116082 16384
161 183036 25921
203 290287 41209
256 460863.5 65536
323 732783 104329
406 1156780 164836
512 1838515 262144
645 2916403 416025
813 4631921 660969
1024 7346323 1048576
END

set label "top_index grows as n² + m: O(n²) is tight with m = n" at screen px(30), py(38) left font bold_formula(25) tc rgb ink front
set label "Crane game · instructions ÷ growth class, relative to the first size" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "O(n²) is tight" at screen px(102), py(110) left font bold_formula(17) tc rgb ink front
set label "m = n · sparse input" at screen px(102), py(133) left font regular(15) tc rgb muted front
set label "Along n: grows as n²" at screen px(528), py(110) left font bold_formula(17) tc rgb ink front
set label "m = 10 · sparse input" at screen px(528), py(133) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(412.085)
set tmargin at screen py(162); set bmargin at screen py(492)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [3.999631e+00:1.280118e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "30" 30, "300" 300, "1,024" 1024)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [4.313157e-02:3.912419e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("0.1×" 0.1, "1×" 1, "0.2×" 0.2, "2×" 2, "0.05×" 0.05, "0.5×" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n^1.5" at screen px(428.08), py(176) left font formula(15) tc rgb muted front
set label "÷ n²" at screen px(428.08), py(370.81) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(428.08), py(388.81) left font regular(14) tc rgb muted front
set label "÷ n² log n" at screen px(428.08), py(477.71) left font formula(15) tc rgb muted front
set label "n (board side)" at screen px(257.04), py(535) center font regular(15) tc rgb muted front
plot $data1_n_log_n using 1:($2 / $3 / 1.33940410e+01) with lines lw 1.1 lc rgb muted, \
     $data2_n_1_5 using 1:($2 / $3 / 6.95417141e+01) with lines lw 1.1 lc rgb muted, \
     $data3_n using 1:($2 / $3 / 3.11000000e+01) with linespoints lw 3 pt 5 ps 0.78 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object

set lmargin at screen px(528); set rmargin at screen px(838.085)
set tmargin at screen py(162); set bmargin at screen py(492)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [3.999631e+00:1.280118e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "30" 30, "300" 300, "1,024" 1024)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [4.313157e-02:3.912419e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("" 0.1, "" 1, "" 0.2, "" 2, "" 0.05, "" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n^1.5" at screen px(854.09), py(181.7) left font formula(15) tc rgb muted front
set label "÷ n²" at screen px(854.09), py(376.51) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(854.09), py(394.51) left font regular(14) tc rgb muted front
set label "÷ n² log n" at screen px(854.09), py(482.5) left font formula(15) tc rgb muted front
set label "n (board side)" at screen px(683.04), py(535) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(568) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(588) left font regular(13) tc rgb muted front
plot $data4_n_log_n using 1:($2 / $3 / 1.44448918e+01) with lines lw 1.1 lc rgb muted, \
     $data5_n_1_5 using 1:($2 / $3 / 7.49977200e+01) with lines lw 1.1 lc rgb muted, \
     $data6_n using 1:($2 / $3 / 3.35400000e+01) with linespoints lw 3 pt 5 ps 0.78 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object
unset multiplot
unset output
