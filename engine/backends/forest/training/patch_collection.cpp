#include "engine/backends/forest/training/patch_collection.h"

#include "engine/backends/forest/trees/sampling.h"

#include <numeric>

namespace houghlens {
namespace {

/// With very many examples each gives fewer patches, so that all of them take at most 1 GB.
constexpr std::size_t maxPositivePatchCount = 500'000;
constexpr int backgroundRoundCount = 4;

struct ImageSamples {
    std::vector<Example> examples;
    std::vector<Patches> positives;
    std::vector<Patches> background;
    std::vector<Patches> hardNegatives;
    Box bounds; ///< Empty if the image was never read.
    std::uint64_t fingerprint = 0;
    bool hasMoreBackground = false;
};

class PatchCollector {
public:
    PatchCollector(const TrainingSet& trainingSet, const TrainingClass& trainingClass, const ObjectSize& size,
                   const ForestOptions& options)
        : m_trainingSet(trainingSet), m_plan(trainingClass.images), m_size(size), m_options(options),
          m_samples(m_plan.size())
    {
        std::size_t positiveCount = 0;
        for (std::size_t i = 0; i < m_plan.size(); ++i) {
            positiveCount += m_plan[i].positives.size();
            m_samples[i].hasMoreBackground = m_plan[i].givesBackground;
        }
        m_patchesPerExample = std::clamp<std::size_t>(maxPositivePatchCount / positiveCount, 1,
                                                      options.patchesPerExample *
                                                          std::size_t{options.horizontalFlip ? 2U : 1U});
    }

    PatchCollection collect(const Context& context)
    {
        // Some images fall short of their background quota. Later rounds assign the remainder to the others.
        for (int round = 0; round < backgroundRoundCount; ++round) {
            sampleRound(round, context.createPhase(Message::tr("reading image"), round == 0 ? 0 : 1));
        }
        return gatherSamples();
    }

private:
    void sampleRound(int round, const Context& context)
    {
        const std::vector<std::size_t> quotas = assignBackgroundQuotas(round);
        std::vector<std::size_t> indices;
        std::vector<const ImageEntry*> entries;
        for (std::size_t i = 0; i < m_plan.size(); ++i) {
            if (quotas[i] > 0 ||
                (round == 0 && !(m_plan[i].positives.empty() && m_plan[i].hardNegatives.empty()))) {
                indices.push_back(i);
                entries.push_back(m_plan[i].entry);
            }
        }
        const auto errors = forEachImage(entries, m_trainingSet.loadImage, context,
                                         [&](std::size_t i, const DecodedImage& image) {
                                             sampleImage(indices[i], image, round, quotas[indices[i]]);
                                         });
        for (const auto& [i, error] : errors) {
            m_errors.emplace(indices[i], error);
            m_samples[indices[i]].hasMoreBackground = false;
        }
    }

    std::vector<std::size_t> assignBackgroundQuotas(int round) const
    {
        std::size_t missingCount = m_options.backgroundPatchCount;
        std::vector<std::size_t> sources;
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            missingCount -= countPatches(m_samples[i].background);
            if (m_samples[i].hasMoreBackground) {
                sources.push_back(i);
            }
        }
        // A few patches do not justify decoding an image.
        const std::size_t minQuota = round == 0 ? 8 : 64;
        Random random{static_cast<std::uint64_t>(m_options.seed), static_cast<std::uint64_t>(round)};
        const std::span<std::size_t> selected =
            random.sampleInPlace(std::span(sources), (missingCount + minQuota - 1) / minQuota);
        std::vector<std::size_t> quotas(m_samples.size());
        for (std::size_t i = 0; i < selected.size(); ++i) {
            quotas[selected[i]] = (missingCount + i) / selected.size();
        }
        return quotas;
    }

    void sampleImage(std::size_t index, const DecodedImage& image, int round, std::size_t backgroundQuota)
    {
        const TrainingImage& source = m_plan[index];
        ImageSamples& samples = m_samples[index];
        const YccPyramid pyramid(image.pixels.getImage());
        const PatchSampler sampler(pyramid, m_size, m_options.detection.edgesOnly);
        const auto seed = static_cast<std::uint64_t>(m_options.seed);
        samples.fingerprint = image.fingerprint;
        samples.bounds = pyramid.getBounds();
        for (std::size_t i = 0; round == 0 && i < source.positives.size(); ++i) {
            Patches patches =
                sampler.sampleBox(source.positives[i].box, m_patchesPerExample, {seed, index, 0, i});
            if (patches.empty()) {
                continue;
            }
            for (std::size_t k = 1; m_options.horizontalFlip && k < patches.size(); k += 2) {
                patches[k] = flipPatch(patches[k]);
            }
            samples.positives.push_back(std::move(patches));
            samples.examples.push_back(
                makeExample(image, source.entry->name, source.positives[i], m_trainingSet.encodeCrop));
        }
        for (std::size_t i = 0; round == 0 && i < source.hardNegatives.size(); ++i) {
            samples.hardNegatives.push_back(sampler.sampleBox(source.hardNegatives[i], m_patchesPerExample,
                                                              {seed, index, 2, i}, source.classBoxes));
        }
        if (backgroundQuota > 0) {
            samples.background.push_back(sampler.sampleBackground(
                source.classBoxes, backgroundQuota, {seed, index, 1, static_cast<std::uint64_t>(round)}));
            samples.hasMoreBackground = samples.background.back().size() == backgroundQuota;
        }
    }

    PatchCollection gatherSamples()
    {
        PatchCollection result{.errors = m_errors};
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            ImageSamples& samples = m_samples[i];
            if (!samples.bounds.isEmpty()) {
                std::vector<ExampleId> ids(samples.examples.size());
                std::iota(ids.begin(), ids.end(), result.examples.size());
                result.images.push_back({&m_plan[i], samples.bounds, std::move(ids)});
                result.fingerprints.push_back(samples.fingerprint);
                result.skippedObjectCount += m_plan[i].positives.size() - samples.examples.size();
            }
            std::ranges::move(samples.hardNegatives, std::back_inserter(result.patches.background));
            std::ranges::move(samples.examples, std::back_inserter(result.examples));
            std::ranges::move(samples.positives, std::back_inserter(result.patches.positives));
            std::ranges::move(samples.background, std::back_inserter(result.patches.background));
        }
        return result;
    }

    const TrainingSet& m_trainingSet;
    const std::vector<TrainingImage>& m_plan;
    ObjectSize m_size;
    const ForestOptions& m_options;
    std::vector<ImageSamples> m_samples;
    std::map<std::size_t, FileError> m_errors;
    std::size_t m_patchesPerExample = 0;
};

} // namespace

PatchCollection collectPatches(const TrainingSet& trainingSet, const TrainingClass& trainingClass,
                               const ObjectSize& size, const ForestOptions& options, const Context& context)
{
    return PatchCollector(trainingSet, trainingClass, size, options).collect(context);
}

std::size_t countPatches(const std::vector<Patches>& batches)
{
    std::size_t count = 0;
    for (const Patches& batch : batches) {
        count += batch.size();
    }
    return count;
}

} // namespace houghlens
