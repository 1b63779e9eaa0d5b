#include "benchmarks/Timing.h"
#include "benchmarks/Workload.h"
#include "services/Installation.h"

#include <QApplication>
#include <QDateTime>
#include <QProcess>
#include <QStandardPaths>

namespace lorewright::test {

namespace {

struct Figure {
    QByteArray name;
    QByteArray unit;
    std::vector<double> values = {};
    double longestStall = 0;
};

/// Each run is a process of its own, so that none finds the memory or the caches of another.
void runAndCollect(const QStringList &arguments, QList<Figure> &figures)
{
    QProcess run;
    run.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    run.start(QCoreApplication::applicationFilePath(), arguments);
    if (!run.waitForFinished(-1) || run.exitStatus() != QProcess::NormalExit || run.exitCode() != 0)
        qFatal("A run failed");
    for (const QByteArray &line : run.readAllStandardOutput().trimmed().split('\n')) {
        const QByteArrayList cells = line.split('\t');
        auto figure = std::ranges::find(figures, cells.value(0), &Figure::name);
        if (figure == figures.end())
            figure = figures.insert(figure, {cells.value(0), cells.value(2)});
        figure->values.push_back(cells.value(1).toDouble());
        figure->longestStall = std::max(figure->longestStall, cells.value(3).toDouble());
    }
}

void reportWindow(const Workload &workload)
{
    constexpr int runs = 3;
    QList<Figure> figures;
    for (int run = 0; run < runs; ++run)
        runAndCollect({u"--steps"_s, workload.folder}, figures);
    for (int run = 0; run < runs; ++run)
        runAndCollect({u"--start"_s, workload.folder, QString::number(QDateTime::currentMSecsSinceEpoch())},
                      figures);
    for (const Figure &figure : std::as_const(figures)) {
        const auto [least, most] = std::ranges::minmax(figure.values);
        std::printf("%-44s %7.0f    %s (%.0f to %.0f)", figure.name.constData(), median(figure.values),
                    figure.unit.constData(), least, most);
        std::printf(figure.longestStall > 0 ? ", longest stall %.0f ms\n" : "\n", figure.longestStall);
    }
}

int run(const QStringList &arguments)
{
    if (arguments.isEmpty()) {
        std::fputs("Run tests/benchmarks/run instead.\n", stderr);
        return 2;
    }
    if (arguments.first() == u"--steps") {
        runWindowSteps({arguments.value(1)});
    } else if (arguments.first() == u"--start") {
        runStart({arguments.value(1)}, arguments.value(2).toLongLong());
    } else {
        reportClassicFigures({arguments.first()});
        for (const QString &folder : arguments) {
            reportScans({folder});
            reportWindow({folder});
            std::fflush(stdout);
        }
    }
    return 0;
}

} // namespace

} // namespace lorewright::test

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    lorewright::installation::setUp(*qApp);
    return lorewright::test::run(QApplication::arguments().mid(1));
}
