#include "meaning.hpp"

#include "runtime/base/decode.hpp"

#include <flipsheet/draw.hpp>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <map>

namespace test {
namespace {

using namespace flipsheet;

/// The visible pixels of a picture, by where they land.
class Picture {
public:
    void add(const std::uint8_t* page, int page_width, const Rect& source, Vec2 corner, Vec2 across = {1, 0},
             Vec2 down = {0, 1}) {
        for (int y = 0; y < source.h; ++y)
            for (int x = 0; x < source.w; ++x) {
                const std::uint8_t* pixel = page + 4 * ((source.y + y) * page_width + source.x + x);
                const Vec2 at = corner + across * (x + 0.5F) + down * (y + 0.5F);
                if (pixel[3] != 0) pixels_[{at.y, at.x}] = QByteArray{reinterpret_cast<const char*>(pixel), 4}.toHex();
            }
    }
    void add(const fs::path& image, std::optional<Rect> source = {}, Vec2 corner = {}) {
        const Pixels page = decode_image(read_file(image));
        add(reinterpret_cast<const std::uint8_t*>(page.data.get()), page.size.w,
            source.value_or(Rect{0, 0, page.size.w, page.size.h}), corner);
    }
    QString summary() const {
        std::string all;
        for (const auto& [at, colour] : pixels_)
            all += std::to_string(at.first) + std::to_string(at.second) + colour.toStdString();
        return QString{"%1 pixels, hash %2"}.arg(pixels_.size()).arg(hash_bytes(all.data(), all.size()));
    }

private:
    std::map<std::pair<float, float>, QByteArray> pixels_;
};

/// The layout of pages, the slicer's doubts, what a project keeps to follow its art, and prose. Also the slices,
/// which the release left empty.
bool may_change(const QString& path) {
    static const QRegularExpression keys{
        R"(^/frames/[^/]+/(frame|rotated)$|^/meta/(size|image|slices|flipsheet/page_hashes)$|/(confidence|alternatives|hash|verdict)$)"};
    return keys.match(path).hasMatch();
}

void flatten(const QJsonValue& value, const QString& path, QStringList& facts) {
    if (may_change(path)) return;
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (const QString& key : object.keys())
            flatten(object[key], path + '/' + QString{key}.replace('/', '\\'), facts);
    } else if (value.isArray()) {
        const QJsonArray list = value.toArray();
        facts += path + " has " + QString::number(list.size());
        for (qsizetype i = 0; i < list.size(); ++i) flatten(list[i], path + '/' + QString::number(i), facts);
    } else {
        facts += path + " = " + QJsonDocument{QJsonArray{value}}.toJson(QJsonDocument::Compact);
    }
}

QStringList json_facts(const QByteArray& text) {
    QJsonObject root = QJsonDocument::fromJson(text).object();
    // Which page an entry is on is layout too.
    if (root.contains("textures")) {
        QJsonObject entries;
        for (const QJsonValue page : root.take("textures").toArray())
            for (const QJsonValue entry : page["frames"].toArray()) entries[entry["filename"].toString()] = entry;
        root["frames"] = entries;
    }
    QStringList facts;
    flatten(root, "", facts);
    return facts;
}

/// What a game draws and when, with each picture placed by its pivot.
QStringList played_facts(const fs::path& path) {
    const PixelSheet sheet{path};
    const auto picture = [&](const Frame& frame, Vec2 offset) {
        Picture drawn;
        for_each_quad(frame, offset, {}, {.snap = false}, [&](const Quad& quad) {
            const PageImage& page = sheet.pages()[quad.page];
            const auto step = [&](std::size_t corner, int length) {
                const Vec2 side = quad.corners[corner] - quad.corners[0];
                return Vec2{side.x / length, side.y / length};
            };
            drawn.add(page.rgba.get(), page.size.w, quad.source, quad.corners[0], step(1, quad.source.w),
                      step(3, quad.source.h));
        });
        return drawn.summary();
    };
    QStringList facts;
    for (const Frame& frame : sheet.atlas().frames())
        facts += "frame " + QString::fromStdString(frame.name) + ": " + picture(frame, {});
    for (const Clip& clip : sheet.atlas().clips()) {
        const QString name = "clip " + QString::fromStdString(clip.name);
        facts += name + " has " + QString::number(clip.steps.size());
        for (int i = 0; const Step& step : clip.steps)
            facts += QString{"%1, step %2: %3 ticks, %4"}
                         .arg(name)
                         .arg(i++)
                         .arg(step_time(clip.frame_time, step.hold).count())
                         .arg(picture(sheet.atlas().frames()[step.frame], step.offset));
    }
    return facts;
}

/// The release's file and today's both go through today's reader.
QStringList imported_facts(const fs::path& path) {
    const Scratch folder;
    const Outcome outcome = run("flipsheet", {"export", qt(path), "-o", "read.json"}, folder.path());
    if (outcome.status != 0) throw Error(path, outcome.err.toStdString());
    return played_facts(folder / "read.json");
}

/// The animations, with each texture's number replaced by its picture, placed by the resource's offset.
QStringList godot_facts(const fs::path& path, QString text) {
    text.replace("( ", "(").replace(" )", ")");
    const auto find = [&](const QString& pattern) { return QRegularExpression{pattern}.match(text); };
    const auto offset = find(R"(Vector2\((.+), (.+)\))");
    const fs::path page = path.parent_path() / find(R"re(ext_resource .*path="([^"]+)")re").captured(1).toStdString();
    QString animations = text.section("animations = ", 1).section("\n}]\n", 0, 0);
    const QRegularExpression texture{
        R"(id=(.+)\]\natlas = .*\nregion = Rect2\((.+), (.+), (.+), (.+)\)(?:\nmargin = Rect2\((.+?), (.+?),)?)"};
    for (const QRegularExpressionMatch& found : texture.globalMatch(text)) {
        const auto number = [&](int i) { return found.captured(i).toInt(); };
        Picture picture;
        picture.add(page, Rect{number(2), number(3), number(4), number(5)},
                    {number(6) + offset.captured(1).toFloat(), number(7) + offset.captured(2).toFloat()});
        animations.replace("SubResource(" + found.captured(1) + ")", picture.summary());
    }
    return {find(R"(format=\d)").captured(), animations};
}

QStringList file_facts(const fs::path& path, const fs::path& root) {
    const fs::path kind = path.extension();
    if (kind == ".png") {
        Picture picture;
        picture.add(path);
        const Size size = probe_image(read_file(path));
        return {QString{"%1x%2, "}.arg(size.w).arg(size.h) + picture.summary()};
    }
    if (kind == ".gif" || kind == ".xml" || kind == ".atlas") return imported_facts(path);
    const QString text = QString::fromStdString(read_file(path)).remove(qt(root) + '/');
    if (kind == ".tres") return godot_facts(path, text);
    if (kind == ".d") return text.split(QRegularExpression{R"([\s\\:]+)"}, Qt::SkipEmptyParts);
    if (kind == ".hpp") return text.split('\n').filter(QRegularExpression{"^(inline|namespace) "});
    return json_facts(text.toUtf8()) + (kind == ".json" ? played_facts(path) : QStringList{});
}

}  // namespace

QStringList facts_in(const fs::path& folder, const fs::path& root) {
    QStringList facts;
    for (const auto& entry : fs::recursive_directory_iterator{folder}) {
        const QString name = qt(entry.path().lexically_relative(folder));
        if (entry.is_regular_file() && !name.contains(".page") && !name.startsWith('.'))
            for (const QString& fact : file_facts(entry.path(), root)) facts += name + ": " + fact;
    }
    return facts;
}

}  // namespace test
