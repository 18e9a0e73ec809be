"""Small whole models with seeded weights."""

import torch
import torch.nn.functional as F
from torch import nn
from torch.export import Dim

from conformance import Graph, case

FLOATS = [torch.float32, torch.float16, torch.bfloat16]
WIDTH, HEADS, HEAD_SIZE, VOCABULARY, LAYERS = 32, 4, 8, 48, 2
KV_HEADS, CONTEXT = 2, 16


def split_heads(x):
    return x.unflatten(-1, (-1, HEAD_SIZE)).transpose(1, 2)


def merge_heads(x):
    return x.transpose(1, 2).flatten(2)


class DecoderLayer(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm1, self.norm2 = nn.RMSNorm(WIDTH, eps=1e-5), nn.RMSNorm(WIDTH, eps=1e-5)
        self.query, self.out = nn.Linear(WIDTH, WIDTH, bias=False), nn.Linear(WIDTH, WIDTH, bias=False)
        self.key, self.value = (nn.Linear(WIDTH, KV_HEADS * HEAD_SIZE, bias=False) for _ in range(2))
        self.gate, self.up = nn.Linear(WIDTH, 48, bias=False), nn.Linear(WIDTH, 48, bias=False)
        self.down = nn.Linear(48, WIDTH, bias=False)
        self.register_buffer("keys", torch.zeros(1, KV_HEADS, CONTEXT, HEAD_SIZE))
        self.register_buffer("values", torch.zeros(1, KV_HEADS, CONTEXT, HEAD_SIZE))

    def forward(self, x, positions, rotate, mask):
        normed = self.norm1(x)
        query, key, value = (split_heads(project(normed)) for project in (self.query, self.key, self.value))
        keys, values = self.keys.index_copy_(2, positions, rotate(key)), self.values.index_copy_(2, positions, value)
        x = x + self.out(
            merge_heads(F.scaled_dot_product_attention(rotate(query), keys, values, mask, enable_gqa=True))
        )
        normed = self.norm2(x)
        return x + self.down(F.silu(self.gate(normed)) * self.up(normed))


class Decoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(VOCABULARY, WIDTH)
        self.layers = nn.ModuleList(DecoderLayer() for _ in range(LAYERS))
        self.norm, self.head = nn.RMSNorm(WIDTH, eps=1e-5), nn.Linear(WIDTH, VOCABULARY, bias=False)

    def forward(self, tokens, positions):
        x = self.embed(tokens)
        angles = positions[:, None] * 10000.0 ** (-torch.arange(0, HEAD_SIZE, 2) / HEAD_SIZE)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)

        def rotate(heads):
            low, high = heads.chunk(2, -1)
            return torch.cat([low * cos - high * sin, high * cos + low * sin], -1)

        mask = (torch.arange(CONTEXT) <= positions[:, None]).expand(1, HEADS, -1, -1)
        for layer in self.layers:
            x = layer(x, positions, rotate, mask)
        return self.head(self.norm(x))


def step(start, count):
    return torch.randint(VOCABULARY, (1, count)), start + torch.arange(count)


@case(dtype=FLOATS, phase=["prefill", "decode", "dynamic"])
def llama(dtype, phase):
    """RoPE, GQA and a static KV cache. `dynamic` does the prefill and then three decoding steps with one module."""
    model, prompt, steps = Decoder().to(dtype).eval(), step(0, 7), [step(position, 1) for position in (7, 8, 9)]
    if phase == "prefill":
        return Graph(model, *prompt)
    if phase == "decode":
        with torch.no_grad():
            model.double()(*prompt)  # in 16 bits, the cache would differ from one CPU to the next
        return Graph(model.to(dtype), *steps[0], more_inputs=steps[1:])
    count = Dim("count", min=1, max=CONTEXT)
    return Graph(model, *prompt, dynamic_shapes=({1: count}, {0: count}), more_inputs=steps)


class EncoderLayer(nn.Module):
    def __init__(self, norm_first):
        super().__init__()
        self.norm_first, self.norm1, self.norm2 = norm_first, nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.qkv, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.mlp = nn.Sequential(nn.Linear(WIDTH, 48), nn.GELU(), nn.Linear(48, WIDTH))

    def attend(self, x, mask):
        return self.out(merge_heads(F.scaled_dot_product_attention(*map(split_heads, self.qkv(x).chunk(3, -1)), mask)))

    def forward(self, x, mask=None):
        if self.norm_first:
            x = x + self.attend(self.norm1(x), mask)
            return x + self.mlp(self.norm2(x))
        x = self.norm1(x + self.attend(x, mask))
        return self.norm2(x + self.mlp(x))


class Bert(nn.Module):
    def __init__(self):
        super().__init__()
        self.words, self.positions = nn.Embedding(VOCABULARY, WIDTH, padding_idx=0), nn.Embedding(CONTEXT, WIDTH)
        self.norm, self.pool = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH)
        self.layers = nn.ModuleList(EncoderLayer(norm_first=False) for _ in range(LAYERS))

    def forward(self, tokens):
        length = tokens.shape[1]
        x = self.norm(self.words(tokens) + self.positions(torch.arange(length)))
        mask = (tokens != 0)[:, None, None].expand(-1, HEADS, length, -1)
        for layer in self.layers:
            x = layer(x, mask)
        return x, self.pool(x[:, 0]).tanh()


@case(dtype=FLOATS)
def bert(dtype):
    """Three sentences, padded on the right."""
    tokens = torch.randint(1, VOCABULARY, (3, 12)) * (torch.arange(12) < torch.tensor([[12], [7], [1]]))
    return Graph(Bert().to(dtype).eval(), tokens)


class VisionTransformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.patches = nn.Conv2d(3, WIDTH, 4, stride=4)
        self.token, self.positions = nn.Parameter(torch.randn(1, 1, WIDTH)), nn.Parameter(torch.randn(17, WIDTH))
        self.layers = nn.Sequential(*(EncoderLayer(norm_first=True) for _ in range(LAYERS)), nn.LayerNorm(WIDTH))
        self.head = nn.Linear(WIDTH, 10)

    def forward(self, images):
        x = torch.cat([self.token.expand(len(images), -1, -1), self.patches(images).flatten(2).mT], 1)
        x = self.layers(x + self.positions)
        return x, self.head(x[:, 0])


@case(dtype=FLOATS)
def vit(dtype):
    """Sixteen patches and a class token."""
    return Graph(VisionTransformer().to(dtype).eval(), torch.randn(2, 3, 16, 16).to(dtype))


def normed_conv(channels_in, channels_out, size, stride=1):
    norm = nn.BatchNorm2d(channels_out)
    with torch.no_grad():
        for tensor, mean in ((norm.weight, 1.5), (norm.bias, 0), (norm.running_mean, 0), (norm.running_var, 1)):
            tensor.uniform_(mean - 0.3, mean + 0.3)
    return nn.Sequential(nn.Conv2d(channels_in, channels_out, size, stride, size // 2, bias=False), norm)


class Residual(nn.Module):
    def __init__(self, narrow, wide, stride):
        super().__init__()
        self.body = nn.Sequential(
            normed_conv(narrow, wide, 3, stride), nn.ReLU(inplace=True), normed_conv(wide, wide, 3)
        )
        self.shortcut = nn.Identity() if stride == 1 else normed_conv(narrow, wide, 1, stride)

    def forward(self, x):
        return F.relu(self.body(x) + self.shortcut(x))


@case(dtype=FLOATS)
def resnet(dtype):
    """A stem, two residual blocks and a classifier."""
    stem = [normed_conv(3, 8, 7, 2), nn.ReLU(inplace=True), nn.MaxPool2d(3, 2, 1)]
    head = [nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(16, 10)]
    model = nn.Sequential(*stem, Residual(8, 8, 1), Residual(8, 16, 2), *head)
    return Graph(model.to(dtype).eval(), torch.randn(2, 3, 32, 32).to(dtype))
