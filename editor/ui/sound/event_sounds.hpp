// The WAV files that events play, in the editor only.
#pragma once

#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// Those that play beside the preview's, on the same clock.
using OtherReels = std::function<std::vector<std::shared_ptr<const Reel>>()>;

/// From then on the events that playing passes are heard. Adds the commands that choose and silence them.
void add_event_sounds(Commands& commands, QObject* owner, const OtherReels& others);

/// A small button that chooses or removes the sound of the events of a name.
QWidget* sound_button(Session& session, const Handler<std::string()>& event_name);

}  // namespace flipsheet::ui
