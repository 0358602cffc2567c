#pragma once

#include <concepts>
#include <functional>

namespace flipsheet::ui {

class Session;

template <class Signature>
class Handler;

/// What a command or a control calls. It is any function of that signature, with or without a `Session&` in front, so
/// that a named function can be given as it is. `std::bind_front` gives one an object or a first argument.
template <class Result, class... Arguments>
class Handler<Result(Arguments...)> {
public:
    Handler() = default;

    template <std::invocable<Session&, Arguments...> Function>
    Handler(Function function) : call_(std::move(function)) {}

    template <std::invocable<Arguments...> Function>
    Handler(Function function)
        : call_([function = std::move(function)](Session& /*unwanted*/, Arguments... arguments) {
              return function(arguments...);
          }) {}

    explicit operator bool() const { return static_cast<bool>(call_); }
    Result operator()(Session& session, Arguments... arguments) const { return call_(session, arguments...); }

private:
    std::function<Result(Session&, Arguments...)> call_;
};

using Condition = Handler<bool()>;

}  // namespace flipsheet::ui
