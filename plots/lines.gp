# One line for each variant against N, on a log axis. Each block of the data is a variant, with
# the columns N, value, lowest, highest. The last block has the cut-offs: from N and value, to N
# and value, and the style.
set logscale y
set xrange [first_n - 0.5 : last_n + 0.7]
set yrange [bottom : top]
tick_step = (last_n - first_n) * 3.6 + key_width > 84 ? 2 : 1
set xtics tick_step
set xlabel x_name textcolor rgb ink offset 0, 0.3
set ylabel (is_text ? '' : y_name) textcolor rgb ink
set lmargin 13
set rmargin key_width + 8
if (!is_text) { set grid ytics linestyle 100 }
set key at graph 1.01, graph 1 left top Left reverse samplen 2.5 spacing (is_text ? 1 : 1.25) textcolor rgb ink

plot for [i = 1:(limit > 0)] limit with lines dashtype (8, 5) linewidth 2 linecolor rgb ink title limit_name, \
     for [i = 1:series * !is_text] data index i - 1 using 1:3:(0):($4 - $3) \
         with vectors nohead linewidth 1.5 linecolor rgb color(style[i]) notitle, \
     for [i = 1:series] data index i - 1 using 1:2 \
         with linespoints linewidth 2.2 linecolor rgb color(style[i]) dashtype 1 + dashed[i] \
         pointtype (is_text ? i : marker(style[i])) pointsize marker_size[i] title name[i], \
     for [i = 1:(cutoffs > 0 && !is_text)] data index series using 1:2:($3 - $1):($4 - $2):(color(int($5))) \
         with vectors nohead dashtype (1.5, 3) linewidth 1.8 linecolor rgb variable notitle, \
     for [i = 1:(cutoffs > 0 && !is_text)] data index series using 3:4:(color(int($5))) \
         with points pointtype 2 pointsize 1.4 linewidth 2.5 linecolor rgb variable notitle, \
     for [i = 1:(cutoffs > 0 && !is_text)] NaN \
         with points pointtype 2 pointsize 1.4 linewidth 2.5 linecolor rgb muted title cutoff_name, \
     for [i = 1:(cutoffs > 0 && is_text)] data index series using 3:4 with points pointtype '^' title cutoff_name
