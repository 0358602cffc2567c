#include "ui/widgets/notice_bar.hpp"

namespace flipsheet::ui {

NoticeBar::NoticeBar(Session& session, const char* id, Kind kind)
    : session_(&session), kind_(kind), text_(new ShortLabel), offers_(row({})) {
    setObjectName(id);
    column(this, {row({text_, offers_, nullptr}, {12, 0, 8, 0}, 8)});
    setFixedHeight(kind == Kind::banner ? 32 : 26);
    // Its text must never widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (kind == Kind::line) return;
    setAttribute(Qt::WA_StyledBackground);
    set_role(this, "banner");
    hide();
}

void NoticeBar::align_right() {
    auto* line = qobject_cast<QBoxLayout*>(text_->parentWidget()->layout());
    line->insertItem(0, line->takeAt(2));
    line->setStretch(0, 1);
}

void NoticeBar::show_notice(const Notice& notice) {
    // Buttons that read the same are kept, so that one is not destroyed under the pointer.
    const bool same_offers =
        std::equal(notice.offers.begin(), notice.offers.end(), notice_.offers.begin(), notice_.offers.end(),
                   [](const auto& a, const auto& b) { return a.label == b.label; });
    notice_ = notice;
    text_->show_text(notice.text);
    set_role(text_, std::array{"faint", "warning", "error"}.at(static_cast<std::size_t>(notice.level)));
    if (kind_ == Kind::banner) setVisible(!notice.text.isEmpty());
    if (same_offers) return;
    clear(offers_->layout());
    for (std::size_t i = 0; i < notice.offers.size(); ++i) {
        const QString& name = notice.offers[i].label;
        // Run from a copy, since an offer may bring a new notice.
        QToolButton* offer = button(
            *session_, {"offer", name, plain_tip(name)}, [this, i] { Action{notice_.offers.at(i).run}(); }, "link");
        offers_->layout()->addWidget(offer);
        offer->show();
    }
}

}  // namespace flipsheet::ui
