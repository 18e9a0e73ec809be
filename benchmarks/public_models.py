"""Ten public models of different families, each with the inputs that its documentation shows."""

import importlib
import os
from collections.abc import Callable
from typing import NamedTuple

TEXTS = ["The quick brown fox jumps over the lazy dog, and then it runs far away.", "Paris is in France."]
RATE = 16_000


def picture():
    """Smooth colours with some noise, so that no data set has to be downloaded."""
    import numpy as np

    rows, columns = np.mgrid[:240, :320] / 40
    waves = np.stack([np.sin(rows + columns), np.cos(rows * 2), np.sin(rows * columns / 4)], -1)
    return (128 + 100 * waves + np.random.default_rng(0).normal(0, 5, waves.shape)).astype(np.uint8)


def sound():
    """A second of a rising tone, with some noise."""
    import numpy as np

    time = np.arange(RATE) / RATE
    return (np.sin(2000 * time * (1 + time)) / 4 + np.random.default_rng(0).normal(0, 0.01, RATE)).astype(np.float32)


def transformers():
    os.environ.setdefault("USE_HUB_KERNELS", "0")  # otherwise it downloads native kernels to use in place of PyTorch's
    return importlib.import_module("transformers")


def padded(repository, model):
    return dict(transformers().AutoTokenizer.from_pretrained(repository)(TEXTS, padding=True, return_tensors="pt"))


def prompt(repository, model):
    return dict(transformers().AutoTokenizer.from_pretrained(repository)(TEXTS[0], return_tensors="pt"))


def next_token(repository, model):
    """One step of decoding, with the cache that the prompt has filled."""
    inputs = prompt(repository, model)
    cache = model(**{name: tensor[:, :-1] for name, tensor in inputs.items()}).past_key_values
    return {
        "input_ids": inputs["input_ids"][:, -1:],
        "attention_mask": inputs["attention_mask"],
        "past_key_values": cache,
    }


def translation(repository, model):
    inputs = padded(repository, model)
    return inputs | {"decoder_input_ids": model.prepare_decoder_input_ids_from_labels(inputs["input_ids"][:, :5])}


def image(repository, model):
    return dict(transformers().AutoImageProcessor.from_pretrained(repository)(picture(), return_tensors="pt"))


def audio(repository, model):
    extractor = transformers().AutoFeatureExtractor.from_pretrained(repository)
    return dict(extractor(sound(), sampling_rate=RATE, return_tensors="pt"))


def transcription(repository, model):
    tokens = transformers().AutoTokenizer.from_pretrained(repository)(TEXTS[1], return_tensors="pt").input_ids
    return audio(repository, model) | {"decoder_input_ids": tokens}


class Model(NamedTuple):
    repository: str
    kind: str  # the class that loads it
    inputs: Callable
    tiny: dict  # changes to its configuration that keep the architecture and leave few weights
    dynamic: bool = False  # whether the batch and the length are dynamic


BERT = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
MODELS = {
    "distilbert": Model(
        "distilbert/distilbert-base-uncased",
        "AutoModel",
        padded,
        {"dim": 32, "n_layers": 2, "n_heads": 2, "hidden_dim": 64},
    ),
    "mpnet": Model("sentence-transformers/all-mpnet-base-v2", "AutoModel", padded, BERT),
    "minilm": Model("sentence-transformers/all-MiniLM-L6-v2", "AutoModel", padded, BERT, dynamic=True),
    "distilgpt2": Model(
        "distilbert/distilgpt2", "AutoModelForCausalLM", prompt, {"n_embd": 32, "n_layer": 2, "n_head": 2}
    ),
    "smollm2": Model(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        "AutoModelForCausalLM",
        next_token,
        BERT | {"num_key_value_heads": 1, "head_dim": 16},
    ),
    "t5": Model(
        "google-t5/t5-small",
        "AutoModelForSeq2SeqLM",
        translation,
        {"d_model": 32, "d_kv": 16, "d_ff": 64, "num_layers": 2, "num_decoder_layers": 2, "num_heads": 2},
    ),
    "dinov2": Model("facebook/dinov2-small", "AutoModel", image, {**BERT, "mlp_ratio": 2}),
    "resnet50": Model(
        "microsoft/resnet-50",
        "AutoModelForImageClassification",
        image,
        {"embedding_size": 8, "hidden_sizes": [8, 16, 16, 32], "depths": [1, 1, 1, 1]},
    ),
    "whisper": Model(
        "openai/whisper-tiny",
        "AutoModelForSpeechSeq2Seq",
        transcription,
        {"d_model": 24, "encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 64, "decoder_ffn_dim": 64}
        | {"encoder_attention_heads": 1, "decoder_attention_heads": 1},
    ),
    "wav2vec2": Model("facebook/wav2vec2-base-960h", "AutoModelForCTC", audio, BERT | {"conv_dim": [16] * 7}),
}


def exported(name, dtype, tiny):
    """Exports the unmodified model. A tiny model has random weights."""
    import torch

    entry, library = MODELS[name], transformers()
    loader = getattr(library, entry.kind)
    torch.manual_seed(0)
    if tiny:
        model = loader.from_config(library.AutoConfig.from_pretrained(entry.repository, **entry.tiny), dtype=dtype)
    else:
        model = loader.from_pretrained(entry.repository, dtype=dtype)
    with torch.no_grad():
        inputs = entry.inputs(entry.repository, model.eval())
        floats = {key for key, value in inputs.items() if torch.is_tensor(value) and value.is_floating_point()}
        inputs |= {key: inputs[key].to(dtype) for key in floats}
        axes = {0: torch.export.Dim.AUTO, 1: torch.export.Dim.AUTO}
        shapes = dict.fromkeys(inputs, axes) if entry.dynamic else None
        if not model.can_generate():
            return torch.export.export(model, (), inputs, dynamic_shapes=shapes)
    exporters = importlib.import_module("transformers.exporters")  # torch.export alone refuses a cache object
    return exporters.DynamoExporter().export(model, inputs, exporters.DynamoConfig(dynamic_shapes=shapes)).program
