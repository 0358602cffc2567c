#include "ui/sound/event_sounds.hpp"

#include "ui/model/wording.hpp"
#include "ui/sound/speaker.hpp"
#include "ui/widgets/controls.hpp"

#include <QFileDialog>
#include <QMenu>

#include <set>

namespace flipsheet::ui {
namespace {

void choose_sound(Session& session, QWidget* parent, const std::string& event) {
    const auto& sounds = session.project().sounds;
    fs::path folder = session.source() ? session.source()->path.parent_path() : fs::path{};
    if (!sounds.empty()) folder = (sounds.contains(event) ? sounds.at(event) : sounds.begin()->second).parent_path();
    const QString chosen = QFileDialog::getOpenFileName(parent, tr("Sound for \"%1\"").arg(qt(event)),
                                                        path_text(folder), tr("WAV files (*.wav)"));
    if (chosen.isEmpty()) return;
    const fs::path path = core::full_path(path_of(chosen));
    load_sound(path);  // A file that cannot be played is refused now.
    session.edit(tr("Choose sound"), [&](core::Project& project) { project.sounds[event] = path; });
    session.tell_of_edit(tr("Every \"%1\" plays %2, in the editor only.").arg(qt(event), path_text(path.filename())));
}

void remove_sound(Session& session, const std::string& event) {
    session.edit(tr("Remove sound"), [&](core::Project& project) { project.sounds.erase(event); });
}

void add_sound_items(QMenu& menu, Session& session, const std::string& event) {
    const auto add = [&](const QString& text, const Action& run) {
        // Later, since an edit may do away with the menu's button.
        QObject::connect(
            menu.addAction(without_mnemonics(text)), &QAction::triggered, &session,
            [&session, run] { session.act(run); }, Qt::QueuedConnection);
    };
    add(tr("Choose a Sound for \"%1\"…").arg(qt(event)),
        [&session, event, window = menu.parentWidget()->window()] { choose_sound(session, window, event); });
    if (const auto found = session.project().sounds.find(event); found != session.project().sounds.end())
        add(tr("Remove %1 from \"%2\"").arg(path_text(found->second.filename()), qt(event)),
            [&session, event] { remove_sound(session, event); });
}

void fill_sounds_menu(QMenu& menu, Session& session) {
    menu.clear();
    std::set<std::string> events;
    if (session.clip())
        for (const core::ProjectStep& step : session.content()->steps)
            for (const AuthoredEvent& event : step.events) events.insert(event.name);
    for (const auto& [event, file] : session.project().sounds) events.insert(event);
    for (const std::string& event : events) add_sound_items(menu, session, event);
    if (events.empty()) menu.addAction(tr("Add an event first"))->setEnabled(false);
}

/// Follows the transport, and plays the sounds of the events that it passes.
class EventListener : public QObject {
public:
    EventListener(Commands& commands, QObject* owner, OtherReels others)
        : QObject(owner), session_(&commands.session()), window_(commands.window()), others_(std::move(others)) {
        connect(&session_->transport(), &Transport::moved, this, &EventListener::listen);
        connect(&session_->transport(), &Transport::state_changed, this, &EventListener::follow_play);
    }

    bool is_on() const { return on_; }
    void switch_over() {
        on_ = !on_;
        if (speaker_) speaker_->hush();
    }

private:
    struct LoadedSound {
        fs::file_time_type written;
        Sound sound;
    };

    /// Each start of playing tries again what has failed, and tells of it once.
    void follow_play() {
        const Transport& transport = session_->transport();
        if (!became(playing_, transport.playing()) || !playing_) return;
        heard_until_ = transport.time() - Time{1};
        failed_.clear();
        deaf_ = false;
    }

    void listen() {
        const Transport& transport = session_->transport();
        if (!transport.playing() || !transport.reel()) return;
        const Time now = transport.time();
        Time from = std::exchange(heard_until_, now);
        if (now < from) from = Time{-1};  // It has started again.
        if (!on_ || session_->project().sounds.empty()) return;
        std::set<std::string> passed;
        auto reels = others_();
        reels.push_back(transport.reel());
        for (const auto& reel : reels) {
            Player player{reel->atlas, reel->clip().name};
            if (from >= Time::zero()) player.advance(from);
            for (const Event& event : player.advance(now - std::max(from, Time::zero()))) passed.insert(event.name);
        }
        for (const std::string& event : passed) sound_event(event);
    }

    void sound_event(const std::string& event) {
        const auto found = session_->project().sounds.find(event);
        if (found == session_->project().sounds.end() || deaf_ || failed_.contains(found->second)) return;
        Sound sound;
        try {
            sound = sound_of(found->second);
            if (!speaker_) speaker_ = std::make_unique<Speaker>();
            speaker_->play(sound);
        } catch (const std::exception& error) {
            Notice notice{tr("\"%1\" is silent: %2").arg(qt(event), words_for(error)), Notice::Level::warning};
            deaf_ = sound != nullptr;
            if (!deaf_) {
                failed_.insert(found->second);
                notice.offers = {{tr("Choose a sound…"), [this, event] { choose_sound(*session_, window_, event); }}};
            }
            session_->notify(notice);
        }
    }

    /// Reads it again when its file has changed.
    Sound sound_of(const fs::path& path) {
        std::error_code missing;
        const fs::file_time_type written = fs::last_write_time(path, missing);
        LoadedSound& loaded = loaded_[path];
        if (!loaded.sound || loaded.written != written) loaded = {written, load_sound(path)};
        return loaded.sound;
    }

    Session* session_;
    QWidget* window_;
    OtherReels others_;
    std::unique_ptr<Speaker> speaker_;  ///< Opened for the first sound.
    std::map<fs::path, LoadedSound> loaded_;
    std::set<fs::path> failed_;
    Time heard_until_{-1};
    bool playing_ = false;
    bool deaf_ = false;  ///< There is no audio device.
    bool on_ = true;
};

bool has_sounds(const Session& session) { return !session.project().sounds.empty(); }

}  // namespace

void add_event_sounds(Commands& commands, QObject* owner, const OtherReels& others) {
    Session& session = commands.session();
    auto* listener = new EventListener{commands, owner, others};
    const Command hear_command{
        .id = "hear",
        .text = tr("Play S&ounds"),
        .tip = tr("Play the WAV files that events have been given"),
        .run = std::bind_front(&EventListener::switch_over, listener),
        .enabled = has_sounds,
        .checked = std::bind_front(&EventListener::is_on, listener),
    };
    commands.add(Section::play_stage, hear_command);
    QMenu* menu = commands.add_menu(Section::step_sounds, tr("Event Sou&nds"));
    menu->setObjectName("sounds");
    QObject::connect(menu, &QMenu::aboutToShow, owner, [menu, &session] { fill_sounds_menu(*menu, session); });
    follow(session, menu, [menu, &session] { menu->setEnabled(has_clip(session)); });
}

QWidget* sound_button(Session& session, const Handler<std::string()>& event_name) {
    static constexpr const char* note =
        R"(<path d="M6 12V4l7-1.5V10.5"/><circle cx="4.3" cy="12" r="1.7"/><circle cx="11.3" cy="10.5" r="1.7"/>)";
    const About about{"sound", tr("Sound"), tr("A WAV file to play at this event, in the editor only")};
    QToolButton* made = menu_button(about, nullptr, "flat");
    auto* menu = new QMenu{made};
    made->setLayoutDirection(Qt::LeftToRight);
    made->setMenu(menu);
    made->setIcon(icon(note));
    made->setToolButtonStyle(Qt::ToolButtonIconOnly);
    QObject::connect(menu, &QMenu::aboutToShow, made, [menu, &session, event_name] {
        menu->clear();
        add_sound_items(*menu, session, event_name(session));
    });
    return made;
}

}  // namespace flipsheet::ui
