from townsfolk.reasoning.lattice import Setting
from townsfolk.reasoning.parser import Candidate, Parser

__all__ = ["Candidate", "Parser", "Setting"]
