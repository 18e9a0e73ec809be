"""Where cases come from. These import torch and write into a corpus, and never compile a case or execute it."""
