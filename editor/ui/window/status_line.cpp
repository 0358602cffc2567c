#include "ui/widgets/notice_bar.hpp"
#include "ui/window/parts.hpp"

#include <QApplication>
#include <QProgressBar>

namespace flipsheet::ui {
namespace {

/// Takes the place of the notices while it asks for a line of text.
class QuestionLine : public QWidget {
public:
    QuestionLine(Session& session, QWidget* notices) : notices_(notices), title_(label({}, "warning")) {
        const About about{"answer", tr("Answer"), tr("Enter accepts, and Escape leaves things as they are")};
        field_ =
            new Field{session, about, [this] { return suggestion_; }, [this](const QString& text) { accept_(text); }};
        field_->set_confirms();
        field_->setFixedSize(240, 24);
        column(this, {row({title_, field_, label(tr("Enter accepts · Escape leaves it")), nullptr}, {12, 0, 0, 0}, 8)});
        hide();
        connect(&session, &Session::asked, this, &QuestionLine::ask);
        connect(field_, &Field::left, this, &QuestionLine::step_aside);
    }

private:
    void ask(const QString& question, const QString& suggestion, const Answer& accept) {
        field_->clearFocus();  // Ends an earlier question.
        suggestion_ = suggestion;
        accept_ = accept;
        focus_before_ = QApplication::focusWidget();
        title_->setText(question);
        field_->setAccessibleName(question);
        notices_->hide();
        show();
        field_->start_typing();
    }

    void step_aside() {
        hide();
        notices_->show();
        if (focus_before_ && !QApplication::focusWidget()) focus_before_->setFocus();
    }

    QWidget* notices_;
    QLabel* title_;
    Field* field_;
    QString suggestion_;
    Answer accept_;
    QPointer<QWidget> focus_before_;
};

void cancel_shown_job(Session& session) {
    if (const auto job = session.jobs().shown()) job->cancelled = true;
}

/// Looks at the running job ten times a second. Short work ends before the first look, and so never flashes a bar.
class ProgressLine : public QWidget {
public:
    explicit ProgressLine(Session& session) : jobs_(&session.jobs()), title_(label({})), bar_(new QProgressBar) {
        describe(bar_, {"progress", tr("Progress"), tr("How far the work is")});
        bar_->setTextVisible(false);
        bar_->setFixedWidth(120);
        const About cancel{"cancel_job", tr("Cancel"), tr("Stop it, and change nothing")};
        column(this, {row({title_, bar_, button(session, cancel, cancel_shown_job, "link")}, {}, 8)});
        hide();
        timer_.callOnTimeout(this, &ProgressLine::look);
        connect(jobs_, &Jobs::changed, this, &ProgressLine::start_looking);
    }

private:
    void start_looking() {
        if (jobs_->shown() && !timer_.isActive()) timer_.start(100);
    }

    void look() {
        constexpr int steps = 1000;
        const auto job = jobs_->shown();
        setVisible(job && !job->cancelled);
        if (!job) return timer_.stop();
        title_->setText(job->title);
        bar_->setRange(0, job->fraction > 0 ? steps : 0);  // With no range, it only shows that work goes on.
        bar_->setValue(static_cast<int>(job->fraction * steps));
    }

    Jobs* jobs_;
    QLabel* title_;
    QProgressBar* bar_;
    QTimer timer_;
};

NoticeBar* notice_line(Session& session) {
    auto* notices = new NoticeBar{session, "notices", NoticeBar::Kind::line};
    QObject::connect(&session, &Session::noticed, notices, &NoticeBar::show_notice);
    // A complaint goes at the next edit, which may be its cure, unless it offers a choice.
    QObject::connect(&session.document(), &Document::changed, notices, [notices] {
        if (notices->notice().level != Notice::Level::plain && notices->notice().offers.size() < 2)
            notices->show_notice({});
    });
    return notices;
}

QLabel* atlas_summary(const Exporter& exporter) {
    QLabel* summary = label({});
    summary->setObjectName("atlas_summary");
    QObject::connect(&exporter, &Exporter::packed, summary, [summary, &exporter] {
        summary->setText(exporter.summary());
        set_role(summary, exporter.atlas() ? "faint" : "warning");
    });
    return summary;
}

}  // namespace

QWidget* status_line(Session& session, const Exporter& exporter) {
    NoticeBar* notices = notice_line(session);
    auto* question = new QuestionLine{session, notices};
    QWidget* line = row({notices, question, new ProgressLine{session}, atlas_summary(exporter)}, {0, 0, 12, 0}, 12);
    stretch(line, notices);
    stretch(line, question);
    line->setFixedHeight(28);
    return line;
}

}  // namespace flipsheet::ui
