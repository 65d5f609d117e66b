_version: 2
colour.white: {en: white, ko: 흰색}
colour.red: {en: red, ko: 빨강}
colour.green: {en: green, ko: 초록}
colour.yellow: {en: yellow, ko: 노랑}
colour.orange: {en: orange, ko: 주황}
colour.blue: {en: blue, ko: 파랑}
