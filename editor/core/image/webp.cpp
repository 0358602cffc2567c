// WebP, still or animated, through libwebp.
#include "core/image/animation.hpp"

#include "runtime/base/files.hpp"
#include "runtime/base/limits.hpp"

#include <webp/demux.h>

#include <algorithm>
#include <cstring>

namespace flipsheet::core {
namespace {

WebPData webp_data(std::string_view bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

[[noreturn]] void refuse_webp() { throw Error("the WebP image is damaged or cut off"); }

struct WebpFacts {
    Size size;
    std::size_t frames;
    int plays;
};

WebpFacts webp_facts(std::string_view bytes) {
    const WebPData data = webp_data(bytes);
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> file{WebPDemux(&data), WebPDemuxDelete};
    if (!file) refuse_webp();
    const auto fact = [&](WebPFormatFeature which) { return static_cast<int>(WebPDemuxGetI(file.get(), which)); };
    const WebpFacts facts{{fact(WEBP_FF_CANVAS_WIDTH), fact(WEBP_FF_CANVAS_HEIGHT)},
                          WebPDemuxGetI(file.get(), WEBP_FF_FRAME_COUNT),
                          fact(WEBP_FF_LOOP_COUNT)};
    if (facts.frames == 0) refuse_webp();
    limits::check_image(facts.size.w, facts.size.h);
    limits::check_frames(facts.frames);
    StatedPixels{}.add(area(facts.size) * static_cast<std::int64_t>(facts.frames));
    return facts;
}

}  // namespace

Size probe_webp(std::string_view bytes) { return webp_facts(bytes).size; }

bool is_animated_webp(std::string_view bytes) {
    if (!is_webp(bytes)) return false;
    const auto facts = attempt([&] { return webp_facts(bytes); });
    return facts && facts->frames > 1;
}

int decode_webp(std::string_view bytes, const ShowFrame& show) {
    const WebpFacts facts = webp_facts(bytes);
    const WebPData data = webp_data(bytes);
    // With no options it gives R, G, B, A with straight alpha.
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder{WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete};
    if (!decoder) refuse_webp();
    Image canvas{facts.size};
    for (int start = 0, end = 0; WebPAnimDecoderHasMoreFrames(decoder.get()); start = end) {
        std::uint8_t* pixels = nullptr;
        if (!WebPAnimDecoderGetNext(decoder.get(), &pixels, &end)) refuse_webp();
        std::memcpy(canvas.row(0), pixels, canvas.pixels().size_bytes());
        if (!show(canvas, static_cast<double>(end) - start)) break;
    }
    return facts.plays;
}

}  // namespace flipsheet::core
