#include "support/suite.hpp"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application{argc, argv};
    return test::run_suites(argc, argv);
}
