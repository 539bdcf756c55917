from townsfolk.reasoning.parser import Candidate, Parser
from townsfolk.reasoning.setting import Setting

__all__ = ["Candidate", "Parser", "Setting"]
