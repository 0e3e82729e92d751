# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-winners-n-m"
width = 960; height = 680; inset = 0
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
px(x) = 1.0 * (inset + x) / width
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

# column row colour median_ns
$data1_winner << END
0 6 0xB3D5E8 103.667
1 6 0xECEDEE 128.824
2 6 0xF2CFB3 139.549
3 6 0xF2CFB3 152.995
4 6 0xF2CFB3 178.355
5 6 0xF2CFB3 202.221
6 6 0xF2CFB3 227.399
0 5 0xF0D7E5 142.237
1 5 0xB3D5E8 185.227
2 5 0xB3D5E8 198.101
3 5 0xB3D5E8 228.123
4 5 0xF0D7E5 278.824
5 5 0xF0D7E5 300.247
6 5 0xF0D7E5 331.609
0 4 0xF0D7E5 166.545
1 4 0xF0D7E5 199.479
2 4 0xF0D7E5 233.587
3 4 0xF0D7E5 278.811
4 4 0xF0D7E5 323.587
5 4 0xF0D7E5 369.696
6 4 0xF0D7E5 439.492
0 3 0xF0D7E5 234.757
1 3 0xF0D7E5 259.916
2 3 0xF0D7E5 298.738
3 3 0xF0D7E5 321.156
4 3 0xF0D7E5 362.487
5 3 0xF0D7E5 417.365
6 3 0xF0D7E5 589.383
0 2 0xECEDEE 317.209
1 2 0xF0D7E5 395.873
2 2 0xF0D7E5 429.823
3 2 0xF0D7E5 463.008
4 2 0xF0D7E5 536.224
5 2 0xF0D7E5 600.68
6 2 0xF0D7E5 695.764
0 1 0xB3D5E8 512.695
1 1 0xECEDEE 638.515
2 1 0xF0D7E5 685.031
3 1 0xF0D7E5 699.031
4 1 0xF0D7E5 813.347
5 1 0xF0D7E5 934.145
6 1 0xF0D7E5 1065.66
0 0 0xECEDEE 821.225
1 0 0xECEDEE 952.344
2 0 0xECEDEE 1084.46
3 0 0xF0D7E5 1291.08
4 0 0xF0D7E5 1380.48
5 0 0xF0D7E5 1486.06
6 0 0xF0D7E5 1702.5
END

# column row colour median_ns
$data2_winner << END
0 6 0xB3D5E8 103.667
1 6 0xECEDEE 128.824
2 6 0xF2CFB3 139.549
3 6 0xF2CFB3 152.995
4 6 0xF2CFB3 178.355
5 6 0xF2CFB3 202.221
6 6 0xF2CFB3 227.399
0 5 0xB3D5E8 167.196
1 5 0xB3D5E8 185.227
2 5 0xB3D5E8 198.101
3 5 0xB3D5E8 228.123
4 5 0xECEDEE 329.56
5 5 0xECEDEE 416.829
6 5 0xF2CFB3 496.694
0 4 0xB3D5E8 202.76
1 4 0xB3D5E8 296.454
2 4 0xECEDEE 318.605
3 4 0xB3D5E8 312.212
4 4 0xB3D5E8 391.548
5 4 0xECEDEE 471.853
6 4 0xB3D5E8 644.883
0 3 0xECEDEE 240.274
1 3 0xECEDEE 357.42
2 3 0xB3D5E8 480.652
3 3 0xB3D5E8 600.667
4 3 0xB3D5E8 579.712
5 3 0xB3D5E8 609.444
6 3 0xB3D5E8 759.435
0 2 0xECEDEE 317.209
1 2 0xB3D5E8 434.304
2 2 0xECEDEE 569.11
3 2 0xB3D5E8 806.97
4 2 0xB3D5E8 1190.22
5 2 0xB3D5E8 1106.37
6 2 0xB3D5E8 1128.98
0 1 0xB3D5E8 512.695
1 1 0xB3D5E8 638.515
2 1 0xECEDEE 769.571
3 1 0xECEDEE 1019.14
4 1 0xB3D5E8 1546.07
5 1 0xB3D5E8 2144
6 1 0xB3D5E8 2216.5
0 0 0xECEDEE 821.225
1 0 0xECEDEE 952.344
2 0 0xECEDEE 1084.46
3 0 0xECEDEE 1360.21
4 0 0xECEDEE 1884.05
5 0 0xECEDEE 2578.66
6 0 0xB3D5E8 3883.59
END

set label "tuned wins 33 of 49 cells\073 top_index wins 5" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · the fastest at each pair of sizes, and its lead over the next · random input" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "↑ m (moves)" at screen px(30), py(137) left font regular(15) tc rgb muted front
set label "All solutions" at screen px(82), py(110) left font bold(17) tc rgb ink front

set lmargin at screen px(82); set rmargin at screen px(492)
set tmargin at screen py(152); set bmargin at screen py(530)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:6.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "" at screen px(111.29), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.05×" at screen px(111.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(178.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(169.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.12×" at screen px(228.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.26×" at screen px(287), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.3×" at screen px(345.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.13×" at screen px(404.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.04×" at screen px(462.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.16×" at screen px(111.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.07×" at screen px(169.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.19×" at screen px(228.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.03×" at screen px(287), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.19×" at screen px(345.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.42×" at screen px(404.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.49×" at screen px(462.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.21×" at screen px(111.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.49×" at screen px(169.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.36×" at screen px(228.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.11×" at screen px(287), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.21×" at screen px(345.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.27×" at screen px(404.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.47×" at screen px(462.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.02×" at screen px(111.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.38×" at screen px(169.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.58×" at screen px(228.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.85×" at screen px(287), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.6×" at screen px(345.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.45×" at screen px(404.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.28×" at screen px(462.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(102.29), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(120.29), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(111.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.1×" at screen px(169.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.31×" at screen px(228.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.73×" at screen px(287), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.24×" at screen px(345.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.84×" at screen px(404.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.62×" at screen px(462.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.05×" at screen px(111.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(178.86), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(169.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.12×" at screen px(228.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.46×" at screen px(287), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.88×" at screen px(345.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.28×" at screen px(404.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.07×" at screen px(462.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(102.29), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(120.29), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(111.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(178.86), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(169.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(219.43), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(237.43), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(228.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.06×" at screen px(287), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.4×" at screen px(345.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.73×" at screen px(404.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.28×" at screen px(462.71), py(189) center font regular(14) tc rgb ink front
set label "5" at screen px(111.29), py(546) center font regular(15) tc rgb muted front
set label "7" at screen px(169.86), py(546) center font regular(15) tc rgb muted front
set label "9" at screen px(228.43), py(546) center font regular(15) tc rgb muted front
set label "12" at screen px(287), py(546) center font regular(15) tc rgb muted front
set label "17" at screen px(345.57), py(546) center font regular(15) tc rgb muted front
set label "22" at screen px(404.14), py(546) center font regular(15) tc rgb muted front
set label "30" at screen px(462.71), py(546) center font regular(15) tc rgb muted front
set label "10" at screen px(74), py(503) right font regular(15) tc rgb muted front
set label "22" at screen px(74), py(449) right font regular(15) tc rgb muted front
set label "46" at screen px(74), py(395) right font regular(15) tc rgb muted front
set label "100" at screen px(74), py(341) right font regular(15) tc rgb muted front
set label "220" at screen px(74), py(287) right font regular(15) tc rgb muted front
set label "460" at screen px(74), py(233) right font regular(15) tc rgb muted front
set label "1k" at screen px(74), py(179) right font regular(15) tc rgb muted front
set label "n (board side)" at screen px(287), py(573) center font regular(15) tc rgb muted front
set label "Without tuned" at screen px(520), py(110) left font bold(17) tc rgb ink front
plot $data1_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object

set lmargin at screen px(520); set rmargin at screen px(930)
set tmargin at screen py(152); set bmargin at screen py(530)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:6.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "" at screen px(549.29), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.05×" at screen px(549.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(616.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(607.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.12×" at screen px(666.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.26×" at screen px(725), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.69×" at screen px(783.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.9×" at screen px(842.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "2.49×" at screen px(900.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.06×" at screen px(549.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.07×" at screen px(607.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.23×" at screen px(666.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.22×" at screen px(725), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(774.57), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(792.57), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(783.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(833.14), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(851.14), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(842.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.21×" at screen px(900.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.05×" at screen px(549.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.06×" at screen px(607.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(675.43), py(384) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(666.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.17×" at screen px(725), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.22×" at screen px(783.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(833.14), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(851.14), py(384) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(842.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.27×" at screen px(900.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(549.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(616.86), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(607.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.11×" at screen px(666.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.09×" at screen px(725), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.15×" at screen px(783.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.12×" at screen px(842.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.14×" at screen px(900.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(549.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.17×" at screen px(607.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(675.43), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(666.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.12×" at screen px(725), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.07×" at screen px(783.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.07×" at screen px(842.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.12×" at screen px(900.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.05×" at screen px(549.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.04×" at screen px(607.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(675.43), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(666.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(716), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(734), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(725), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.02×" at screen px(783.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.05×" at screen px(842.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.06×" at screen px(900.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(558.29), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(549.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(616.86), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(607.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(675.43), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(666.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(716), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(734), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(725), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(774.57), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(792.57), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(783.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(833.14), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(851.14), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(842.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.04×" at screen px(900.71), py(189) center font regular(14) tc rgb ink front
set label "5" at screen px(549.29), py(546) center font regular(15) tc rgb muted front
set label "7" at screen px(607.86), py(546) center font regular(15) tc rgb muted front
set label "9" at screen px(666.43), py(546) center font regular(15) tc rgb muted front
set label "12" at screen px(725), py(546) center font regular(15) tc rgb muted front
set label "17" at screen px(783.57), py(546) center font regular(15) tc rgb muted front
set label "22" at screen px(842.14), py(546) center font regular(15) tc rgb muted front
set label "30" at screen px(900.71), py(546) center font regular(15) tc rgb muted front
set label "n (board side)" at screen px(725), py(573) center font regular(15) tc rgb muted front
set label "" at screen px(38), py(604) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "top_index" at screen px(52), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(146.06), py(604) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "column_scan" at screen px(160.06), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(275), py(604) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tuned" at screen px(289), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(355.13), py(604) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "column_stacks" at screen px(369.13), py(604) left font regular(14) tc rgb muted front
set label "A tie is no clear difference between the best two." at screen px(30), py(634) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(654) left font regular(13) tc rgb muted front
plot $data2_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
