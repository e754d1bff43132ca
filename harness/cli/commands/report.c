#include "base/files.h"
#include "cli/commands.h"
#include "report/charts/gnuplot.h"
#include "report/page/page.h"

ExitStatus run_report(const Arguments *arguments) {
    Results results = {0};
    Study *study = chosen_study(arguments, &results, true);
    const bool are_sound = counts_are_as_marked(study);
    require_gnuplot();
    Folder folder;
    folder_open(&folder, text_option(arguments, OPTION_OUT, "nqueens-report"));
    write_report(&folder, study);
    folder_publish(&folder);
    REMARK("file.report", path_join(folder.path.text, "index.html").text);
    study_free(study);
    results_free(&results);
    return are_sound ? ALL_WELL : FOUND_WRONG;
}
