#pragma once

#include <memory>

namespace flipsheet::core {

/// A value whose copies share it until one of them is edited.
template <class T>
class Shared {
public:
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    T& edit() {
        if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
        return *value_;
    }

    /// True when neither has been edited since one was copied from the other.
    bool shares(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return shares(other) || *value_ == *other.value_; }

private:
    std::shared_ptr<T> value_;
};

}  // namespace flipsheet::core
