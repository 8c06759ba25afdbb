#include "engine/voting/backend.h"

namespace houghlens {

InvalidModelError::InvalidModelError(std::string fieldName, std::string actualValue,
                                     std::string expectedValue)
    : Error(Message::tr("%1 = %2; expected %3").arg(fieldName, actualValue, expectedValue)),
      field(std::move(fieldName)), actual(std::move(actualValue)), expected(std::move(expectedValue))
{
}

RetrainingRequiredError::RetrainingRequiredError(std::string backendName)
    : Error(
          Message::tr("Examples cannot be added to a model of the back end \"%1\" without training it again.")
              .arg(backendName)),
      backend(std::move(backendName))
{
}

TrainingOutput Backend::addExamples(const Codebook& /*codebook*/, const ExampleSet& /*exampleSet*/,
                                    const TrainingSet& /*trainingSet*/, const Context& /*context*/) const
{
    throw RetrainingRequiredError(getName());
}

double requireInRange(std::string_view field, double value, double minimum, double maximum)
{
    if (!(value >= minimum && value <= maximum)) {
        throw InvalidModelError(std::string(field), formatDecimal(value),
                                '[' + formatDecimal(minimum) + ", " + formatDecimal(maximum) + ']');
    }
    return value;
}

} // namespace houghlens
