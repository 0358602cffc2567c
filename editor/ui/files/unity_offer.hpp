#pragma once

#include "ui/model/session.hpp"

namespace flipsheet::ui {

/// Where Unity has a record of a sheet's sprites beside it, offers to put that in the sheet's place.
void offer_unity_sprites(Session& session, const std::string& sheet, Notice& notice);

}  // namespace flipsheet::ui
