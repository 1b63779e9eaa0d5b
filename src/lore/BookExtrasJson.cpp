#include "lore/BookExtrasJson.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "lore/scan/ScanJson.h"

namespace lorewright {

namespace {

Json writeTest(const LoreTest &test)
{
    if (!test.source.isEmpty())
        return json::parseOwn(test.source).value_or(Json());
    Json object = {{"name", json::fromText(test.name)}, {"expect", Json::array()}};
    for (const LoreTest::Expectation &expected : test.expectations) {
        object["expect"].push_back({{"entry", json::fromText(expected.name)},
                                    {"tag", json::fromText(expected.tag)},
                                    {"fires", expected.fires}});
    }
    object["turn"] = scan_json::write(test.turn);
    object["seed"] = test.seed;
    object.update(scan_json::write(test.settings));
    object.update(scan_json::write(test.participants));
    return object;
}

LoreTest readTest(const Json &source)
{
    std::optional<Error> fault;
    ObjectReader object(source, {}, fault);
    LoreTest test;
    object.require("name");
    object.read("name", test.name);
    for (ObjectReader &item : object.objects("expect")) {
        LoreTest::Expectation &expected = test.expectations.emplace_back();
        item.read("entry", expected.name);
        item.read("tag", expected.tag);
        item.read("fires", expected.fires);
    }
    ObjectReader turn = object.object("turn");
    scan_json::read(turn, test.turn);
    object.read("seed", test.seed);
    scan_json::read(object, test.settings);
    scan_json::read(object, test.participants);
    return fault ? LoreTest{.name = test.name, .fault = fault->message, .source = json::compact(source)}
                 : test;
}

QList<Folder> takeFolders(Json &object)
{
    std::optional<Error> fault;
    QList<Folder> folders;
    for (ObjectReader &item : ObjectReader(object, {}, fault).objects("folders")) {
        Folder &folder = folders.emplace_back();
        item.read("path", folder.path);
        item.read("enabled", folder.enabled);
    }
    if (fault)
        return {};
    object.erase("folders");
    return folders;
}

} // namespace

Json writeBookExtras(const BookExtras &extras)
{
    Json object = Json::object();
    for (const Folder &folder : extras.folders)
        object["folders"].push_back({{"path", json::fromTextList(folder.path)}, {"enabled", folder.enabled}});
    for (const LoreTest &test : extras.tests)
        object["tests"].push_back(writeTest(test));
    if (!extras.mutedChecks.isEmpty())
        object["muted_checks"] = json::fromTextList(extras.mutedChecks);
    return object;
}

BookExtras takeBookExtras(Json &object)
{
    if (!object.is_object())
        return {};
    BookExtras extras = {takeFolders(object)};
    if (const Json &tests = json::member(object, "tests"); tests.is_array()) {
        std::transform(tests.begin(), tests.end(), std::back_inserter(extras.tests), readTest);
        object.erase("tests");
    }
    extras.folders.removeIf([](const Folder &folder) { return folder.path.isEmpty(); });
    if (auto muted = json::toTextList(json::member(object, "muted_checks"))) {
        extras.mutedChecks = std::move(*muted);
        object.erase("muted_checks");
    }
    return extras;
}

BookExtras readBookExtras(Json object)
{
    return takeBookExtras(object);
}

} // namespace lorewright
