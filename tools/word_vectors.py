"""Writes the word vectors that `guided` reads: `python -m tools.word_vectors`. It needs the `vectors` extra.

Each word piece goes alone through a sentence encoder from the model hub. The results are centred, cut to their main
directions and scaled to one length. Stored runs depend on the file, so it never changes once it is released.
"""

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from dst_keras.models.guided.lexicon import DIMENSIONS, VECTORS

_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
# Pieces before this one are marks and single characters, which would skew the mean and the directions.
_FIRST_WORD = 1996
_BATCH_SIZE = 2048


@torch.inference_mode()
def main() -> None:
    tokenizer, encoder = AutoTokenizer.from_pretrained(_ENCODER), AutoModel.from_pretrained(_ENCODER).eval()
    ids = torch.arange(tokenizer.vocab_size)
    alone = torch.stack(
        [torch.full_like(ids, tokenizer.cls_token_id), ids, torch.full_like(ids, tokenizer.sep_token_id)], 1
    )
    vectors = torch.cat([encoder(batch).last_hidden_state.mean(1) for batch in alone.split(_BATCH_SIZE)])
    vectors -= vectors[_FIRST_WORD:].mean(0)
    directions = torch.linalg.svd(vectors[_FIRST_WORD:], full_matrices=False).Vh[:DIMENSIONS]
    unit = torch.nn.functional.normalize(vectors @ directions.T, dim=1).numpy()
    unit[tokenizer.pad_token_id] = 0
    pieces = "\n".join(tokenizer.convert_ids_to_tokens(ids.tolist())).encode()
    as_bytes = np.round(unit * (np.iinfo(np.int8).max / np.abs(unit).max())).astype(np.int8)
    np.savez_compressed(VECTORS, pieces=np.frombuffer(pieces, np.uint8), vectors=as_bytes)


if __name__ == "__main__":
    main()
