#include "ui/widgets/notice_bar.hpp"
#include "ui/window/parts.hpp"

#include <QApplication>
#include <QProgressBar>

namespace flipsheet::ui {
namespace {

/// Takes the place of the notices while it asks for a line of text.
QWidget* question_line(Session& session, QWidget* notices) {
    struct Asked {
        QString suggestion;
        std::function<void(const QString&)> accept;
        QPointer<QWidget> from;
    };
    const auto asked = std::make_shared<Asked>();
    QLabel* title = label({}, "warning");
    auto* field = new Field{session,
                            {"answer", tr("Answer"), tr("Enter accepts, and Escape leaves things as they are")},
                            [asked] { return asked->suggestion; },
                            [asked](const QString& text) { asked->accept(text); }};
    field->set_confirms();
    field->setFixedSize(240, 24);
    QWidget* line = row({title, field, label(tr("Enter accepts · Escape leaves it")), nullptr}, {12, 0, 0, 0}, 8);
    line->hide();
    QObject::connect(
        &session, &Session::asked, line,
        [=](const QString& question, const QString& suggestion, const std::function<void(const QString&)>& accept) {
            field->clearFocus();
            *asked = {suggestion, accept, QApplication::focusWidget()};
            title->setText(question);
            field->setAccessibleName(question);
            notices->hide();
            line->show();
            field->start_typing();
        });
    QObject::connect(field, &Field::left, line, [=] {
        line->hide();
        notices->show();
        if (asked->from && !QApplication::focusWidget()) asked->from->setFocus();
    });
    return line;
}

QWidget* progress_line(Session& session) {
    constexpr int steps = 1000;
    QLabel* title = label({});
    auto* bar = new QProgressBar;
    describe(bar, {"progress", tr("Progress"), tr("How far the work is")});
    bar->setTextVisible(false);
    bar->setFixedWidth(120);
    QWidget* line = row({title, bar,
                         button(
                             session, {"cancel_job", tr("Cancel"), tr("Stop it, and change nothing")},
                             [&session] {
                                 if (const auto job = session.jobs().shown()) job->cancelled = true;
                             },
                             "link")},
                        {}, 8);
    line->hide();
    // Short work ends before the first tick, and so never flashes a bar.
    auto* timer = new QTimer{line};
    timer->callOnTimeout(line, [=, &session] {
        const auto job = session.jobs().shown();
        line->setVisible(job && !job->cancelled);
        if (!job) return timer->stop();
        title->setText(job->title);
        bar->setRange(0, job->fraction > 0 ? steps : 0);
        bar->setValue(static_cast<int>(job->fraction * steps));
    });
    QObject::connect(&session.jobs(), &Jobs::changed, line, [timer, &session] {
        if (session.jobs().shown() && !timer->isActive()) timer->start(100);
    });
    return line;
}

}  // namespace

QWidget* status_line(Session& session, const Exporter& exporter) {
    auto* notices = new NoticeBar{session, "notices", NoticeBar::Kind::line};
    QObject::connect(&session, &Session::noticed, notices, &NoticeBar::show_notice);
    // The edit may be its cure.
    QObject::connect(&session.document(), &Document::changed, notices, [notices] {
        if (notices->notice().level != Notice::Level::plain && notices->notice().offers.size() < 2)
            notices->show_notice({});
    });
    QLabel* summary = label({});
    summary->setObjectName("atlas_summary");
    QObject::connect(&exporter, &Exporter::packed, summary, [summary, &exporter] {
        summary->setText(exporter.summary());
        set_role(summary, exporter.atlas() ? "faint" : "warning");
    });
    QWidget* question = question_line(session, notices);
    QWidget* line = row({notices, question, progress_line(session), summary}, {0, 0, 12, 0}, 12);
    for (QWidget* wide : {static_cast<QWidget*>(notices), question})
        qobject_cast<QBoxLayout*>(line->layout())->setStretchFactor(wide, 1);
    line->setFixedHeight(28);
    return line;
}

}  // namespace flipsheet::ui
