#include "cli/commands.h"
#include "report/charts/charts.h"

#include <stdio.h>
#include <string.h>

ExitStatus run_plot(const Arguments *arguments) {
    const char *format = FORMATS[choice_from(text_option(arguments, OPTION_FORMAT, "svg"),
                                             "choice.format", FORMATS)];
    const bool is_text = strcmp(format, "text") == 0;
    Results results = {0};
    Study *study = chosen_study(arguments, &results, false);
    const bool are_sound = counts_are_as_marked(study);
    Gallery gallery = gallery_draw(study, format, false);
    for (size_t i = 0; is_text && i < gallery.count; i++)
        printf("%s\n", gallery.chart[i].picture.bytes);
    if (!is_text || has(arguments, OPTION_OUT)) {
        Folder folder;
        folder_open(&folder, text_option(arguments, OPTION_OUT, "nqueens-charts"));
        gallery_save(&gallery, &folder);
        folder_publish(&folder);
        REMARK("file.charts", folder.path.text);
    }
    gallery_free(&gallery);
    study_free(study);
    results_free(&results);
    return are_sound ? ALL_WELL : FOUND_WRONG;
}
