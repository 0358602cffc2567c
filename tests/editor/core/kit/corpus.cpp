#include "corpus.hpp"

namespace test {

std::vector<CorpusSheet> corpus_grids() {
    std::vector<CorpusSheet> sheets;
    for (const QString& line : text_of(in_corpus("sheets/truth.tsv")).split('\n')) {
        const QStringList fields = line.split('\t');
        if (fields.size() < 8 || fields[1] != "grid") continue;
        CorpusSheet& sheet = sheets.emplace_back();
        sheet.path = in_corpus("sheets") / fields[0].toStdString();
        sheet.truth.cell = {fields[2].toInt(), fields[3].toInt()};
        sheet.truth.margin = {fields[4].toInt(), fields[4].toInt()};
        sheet.truth.spacing = {fields[5].toInt(), fields[5].toInt()};
        if (fields[6] != "alpha") sheet.truth.key = core::parse_colour(fields[6].toStdString());
        sheet.frames = fields[7].toInt();
    }
    return sheets;
}

}  // namespace test
