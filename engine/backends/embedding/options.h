#pragma once

#include "engine/voting/backend.h"

namespace houghlens::embedding {

enum class AutomaticSwitch : std::uint8_t { Off, On, Automatic };

/// options.cpp names, bounds and describes each field. The initializers are the values that stored models
/// take for a missing setting, so they must never change.
struct ModelOptions {
    int seed = 1;
    AutomaticSwitch horizontalFlip = AutomaticSwitch::Automatic;
    AutomaticSwitch rotation = AutomaticSwitch::Automatic;
    int patchBudget = 2000;
    int stepCount = 0;
    int refinementCount = 2;
    EstimationOptions estimation = {.viewMethod = ViewMethod::Support};
};

const SettingsTable<ModelOptions>& getModelOptionsTable();

} // namespace houghlens::embedding
