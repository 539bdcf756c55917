# The values of the price and offer facts that are made from 'sells' and 'buys'.
price_amount: "{count} {coins}"
price_from: "{price} from {trader}"
